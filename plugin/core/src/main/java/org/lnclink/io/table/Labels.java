package org.lnclink.io.table;

import java.util.Locale;

/** The ways to write that a pair is, or is not, a link. */
public final class Labels {
  private Labels() {}

  /** The cell's number, 1 or 0 for a yes or a no, and else NaN. */
  public static double parse(String text) {
    double number = Numbers.parse(text);
    if (!Double.isNaN(number)) {
      return number;
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "positive" -> 1;
      case "false", "no", "negative" -> 0;
      default -> Double.NaN;
    };
  }
}
