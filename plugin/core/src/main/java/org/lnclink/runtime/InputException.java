package org.lnclink.runtime;

import java.util.Locale;

/** A fault in what the user supplied. Its message is one line that names the place and cause. */
public class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Formats the message the same way in every locale. */
  public static InputException of(String format, Object... arguments) {
    return new InputException(String.format(Locale.ROOT, format, arguments));
  }
}
