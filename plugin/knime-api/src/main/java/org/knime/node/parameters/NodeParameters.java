package org.knime.node.parameters;

import org.knime.core.node.InvalidSettingsException;

public interface NodeParameters {
  default void validate() throws InvalidSettingsException {}
}
