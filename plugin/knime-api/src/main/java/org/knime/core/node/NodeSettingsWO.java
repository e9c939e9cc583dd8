package org.knime.core.node;

public interface NodeSettingsWO {
  void addInt(String key, int value);

  void addString(String key, String value);
}
