package org.lnclink.io.table;

/** Keeps a spreadsheet from running a name as a formula, by the apostrophe that marks text. */
final class Formulas {
  private Formulas() {}

  static String guard(String text) {
    return startsFormula(text, 0) && !Numbers.isNumber(text) ? "'" + text : text;
  }

  static String unguard(String text) {
    return text.startsWith("'") && startsFormula(text, 1) ? text.substring(1) : text;
  }

  /** Whether the first character from here on that is not a space would start a formula. */
  static boolean startsFormula(String text, int from) {
    int i = from;
    while (i < text.length() && text.charAt(i) <= ' ') {
      i++;
    }
    return i < text.length() && "=+-@＝＋－＠".indexOf(text.charAt(i)) >= 0;
  }
}
