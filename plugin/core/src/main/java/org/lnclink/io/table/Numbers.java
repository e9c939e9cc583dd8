package org.lnclink.io.table;

import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Numbers as tables spell them. */
public final class Numbers {
  private static final char[] DIGITS = "0123456789".toCharArray();
  private static final char[] DECIMAL = "0123456789.-e,E+".toCharArray();
  private static final int EXACT_DIGITS = 15;

  private Numbers() {}

  /** A finite decimal number, with a point or a comma; else NaN. Java would take 1d and 0x1 too. */
  public static double parse(String text) {
    double simple = simple(text);
    if (!Double.isNaN(simple)) {
      return simple;
    }
    if (!StringUtils.containsOnly(text, DECIMAL) || !StringUtils.containsAny(text, DIGITS)) {
      return Double.NaN;
    }
    double value = NumberUtils.toDouble(text.replace(',', '.'), Double.NaN);
    return Double.isFinite(value) ? value : Double.NaN;
  }

  /**
   * A few digits with at most one point, as nearly every cell of a matrix is; else NaN. Both terms
   * of the quotient are exact, so it is the number that Java would parse.
   */
  private static double simple(String text) {
    if (text.length() > EXACT_DIGITS || text.isEmpty() || text.equals(".")) {
      return Double.NaN;
    }
    long digits = 0;
    long scale = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (CharUtils.isAsciiNumeric(c)) {
        digits = 10 * digits + c - '0';
        scale *= 10;
      } else if (c == '.' && scale == 0) {
        scale = 1;
      } else {
        return Double.NaN;
      }
    }
    return (double) digits / Math.max(1, scale);
  }

  public static boolean isNumber(String text) {
    return !Double.isNaN(parse(text));
  }

  /** One spelling for 1, 1.0, 1,0 and 1E+00. Digits alone, and other text, stay as they are. */
  static String plain(String text) {
    double value = parse(text);
    if (Double.isNaN(value) || StringUtils.isNumeric(text)) {
      return text;
    }
    return value == Math.rint(value) && Math.abs(value) < 1e15
        ? Long.toString((long) value)
        : text.replace(',', '.');
  }
}
