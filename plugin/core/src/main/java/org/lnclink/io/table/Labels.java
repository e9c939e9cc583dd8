package org.lnclink.io.table;

import java.util.regex.Pattern;

/** The ways to write that a pair is, or is not, a link. */
public final class Labels {
  private static final String RELATED = "(link(ed)?|associat(ed|ion)|relat(ed|ion)|known)";
  private static final Pattern YES = Pattern.compile("(?i)t|true|y|yes|pos(itive)?|" + RELATED);
  private static final Pattern DENIAL =
      Pattern.compile("(?i)(no|not|non|un(?!known))[ _-]?(significant(ly)? )?" + RELATED);
  private static final Pattern NO =
      Pattern.compile("(?i)f|false|n|no|neg(ative)?|unknown|unlabell?ed");

  private Labels() {}

  /** The cell's number, 1 or 0 for a yes or a no, and else NaN. */
  public static double parse(String text) {
    double number = Numbers.parse(text);
    if (!Double.isNaN(number)) {
      return number;
    }
    return YES.matcher(text).matches()
        ? 1
        : NO.matcher(text).matches() || denies(text) ? 0 : Double.NaN;
  }

  public static boolean isBinary(String text) {
    double value = parse(text);
    return value == 0 || Math.abs(value) == 1;
  }

  /** Whether the text says in so many words that there is no association, in whichever column. */
  public static boolean denies(String text) {
    return DENIAL.matcher(text).matches();
  }
}
