package org.knime.core.node;

/** Test double. */
public class InvalidSettingsException extends Exception {
  public InvalidSettingsException(String message, Throwable cause) {
    super(message, cause);
  }
}
