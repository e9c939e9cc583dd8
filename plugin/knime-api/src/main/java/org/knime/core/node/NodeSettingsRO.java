package org.knime.core.node;

public interface NodeSettingsRO {
  boolean containsKey(String key);

  int getInt(String key) throws InvalidSettingsException;

  String getString(String key) throws InvalidSettingsException;
}
