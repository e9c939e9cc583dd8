package org.lnclink.io.table;

import org.apache.commons.lang3.StringUtils;

/** Numbers as tables spell them. */
public final class Numbers {
  private static final double[] POWERS = new double[19];

  static {
    POWERS[0] = 1;
    for (int k = 1; k < POWERS.length; k++) {
      POWERS[k] = 10 * POWERS[k - 1];
    }
  }

  private Numbers() {}

  /** A finite decimal number, with a point or a comma; else NaN. */
  public static double parse(String text) {
    boolean negative = text.startsWith("-");
    int i = negative || text.startsWith("+") ? 1 : 0;
    long mantissa = 0;
    int digits = 0;
    int point = -1;
    for (; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        mantissa = 10 * mantissa + (c - '0');
        digits++;
      } else if ((c == '.' || c == ',') && point < 0) {
        point = digits;
      } else {
        break;
      }
    }
    if (digits == 0 || (i < text.length() && !isExponent(text, i))) {
      return Double.NaN;
    } else if (i == text.length() && digits <= 15) {
      // Both operands are exact, so the quotient is correctly rounded.
      return (negative ? -mantissa : mantissa) / POWERS[point < 0 ? 0 : digits - point];
    }
    double value = Double.parseDouble(text.replace(',', '.'));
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

  private static boolean isExponent(String text, int at) {
    int from = text.startsWith("-", at + 1) || text.startsWith("+", at + 1) ? at + 2 : at + 1;
    return (text.charAt(at) == 'e' || text.charAt(at) == 'E')
        && from < text.length()
        && text.chars().skip(from).allMatch(c -> c >= '0' && c <= '9');
  }

  /** Appends digits enough to read the number back, and nothing for NaN. */
  static void append(StringBuilder out, double value) {
    double size = Math.abs(value);
    if (Double.isNaN(value)) {
      return;
    } else if (value == Math.rint(value) && size < 1e15) {
      out.append((long) value);
    } else if (value != (float) value) {
      out.append(value);
    } else if (size < 1e-6 || size >= 1e5) {
      out.append((float) value);
    } else {
      appendFloat(value < 0 ? out.append('-') : out, size);
    }
  }

  /** Several times quicker than Float.toString on Java 17. Nine digits always suffice. */
  private static void appendFloat(StringBuilder out, double size) {
    int places = 1;
    while (size * POWERS[places] < 1e5) {
      places++;
    }
    long digits = Math.round(size * POWERS[places]);
    while ((float) (digits / POWERS[places]) != (float) size) {
      digits = Math.round(size * POWERS[++places]);
    }
    while (digits % 10 == 0) {
      digits /= 10;
      places--;
    }
    long unit = (long) POWERS[places];
    int point = out.append(digits / unit).length();
    out.append(unit + digits % unit).setCharAt(point, '.');
  }
}
