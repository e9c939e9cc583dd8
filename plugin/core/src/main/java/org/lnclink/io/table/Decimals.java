package org.lnclink.io.table;

import java.util.stream.IntStream;

/** Writes numbers with few digits, and alike on every version of Java. */
final class Decimals {
  private static final double[] POWERS =
      IntStream.range(0, 19).mapToDouble(k -> Math.pow(10, k)).toArray();

  private Decimals() {}

  static String text(double value) {
    StringBuilder text = new StringBuilder();
    append(text, value);
    return text.toString();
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
