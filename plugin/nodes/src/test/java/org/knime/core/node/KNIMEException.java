package org.knime.core.node;

/** Test double. */
public class KNIMEException extends Exception {
  public KNIMEException(String message, Throwable cause) {
    super(message, cause);
  }
}
