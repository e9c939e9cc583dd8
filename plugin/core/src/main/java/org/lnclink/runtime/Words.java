package org.lnclink.runtime;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Phrases for messages and pages, the same in every locale. */
public final class Words {
  private static final int EXAMPLES = 5;
  private static final Pattern ID = Pattern.compile("[A-Za-z]+[:_][A-Za-z]?\\d+|[A-Z]\\d[\\d.]+");

  private Words() {}

  public static String format(String format, Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }

  public static String count(long count, String noun) {
    return format("%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** The first few names, quoted. */
  public static String some(List<String> names) {
    return names.stream()
            .limit(EXAMPLES)
            .map(name -> '"' + name + '"')
            .collect(Collectors.joining(", "))
        + (names.size() > EXAMPLES ? format(" and %,d more", names.size() - EXAMPLES) : "");
  }

  /** Whether a disease's name is an id, such as DOID:219 or D003110. */
  public static boolean isId(String name) {
    return ID.matcher(name).matches();
  }

  public static String percent(double share) {
    return format(share > 0 && share < 0.1 ? "%.1f%%" : "%.0f%%", 100 * share);
  }

  public static String capital(String text) {
    return StringUtils.capitalize(text);
  }

  public static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length - 1) + "…";
  }
}
