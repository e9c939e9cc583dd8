package org.lnclink.io.table;

import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Numbers as tables spell them. */
public final class Numbers {
  private static final char[] DIGITS = "0123456789".toCharArray();
  private static final char[] DECIMAL = "0123456789.-e,E+".toCharArray();

  private Numbers() {}

  /** A finite decimal number, with a point or a comma; else NaN. Java would take 1d and 0x1 too. */
  public static double parse(String text) {
    // Most cells of a matrix are one digit.
    if (text.length() == 1 && CharUtils.isAsciiNumeric(text.charAt(0))) {
      return text.charAt(0) - '0';
    }
    if (!StringUtils.containsOnly(text, DECIMAL) || !StringUtils.containsAny(text, DIGITS)) {
      return Double.NaN;
    }
    double value = NumberUtils.toDouble(text.replace(',', '.'), Double.NaN);
    return Double.isFinite(value) ? value : Double.NaN;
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
