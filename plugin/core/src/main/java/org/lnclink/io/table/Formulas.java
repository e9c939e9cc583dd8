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

  /** Whether a spreadsheet that splits at commas and semicolons too would find a formula inside. */
  static boolean hidesFormula(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ((text.charAt(i) == ',' || text.charAt(i) == ';') && startsFormula(text, i + 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the first character from here on that is not a space would start a formula. */
  private static boolean startsFormula(String text, int from) {
    int i = from;
    while (i < text.length() && text.charAt(i) <= ' ') {
      i++;
    }
    return i < text.length() && "=+-@＝＋－＠".indexOf(text.charAt(i)) >= 0;
  }
}
