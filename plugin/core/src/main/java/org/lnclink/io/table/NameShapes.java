package org.lnclink.io.table;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** What a name looks like, where no header says what it is. */
public final class NameShapes {
  private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";

  /** As a spreadsheet shows a date, or stores one of 1995 to 2049 as a count of days. */
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)\\d\\d?[-. /]+"
              + MONTH
              + "([-. /]+\\d{2,4})?|"
              + MONTH
              + "[-/]\\d\\d"
              + "|(\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{2,4})([T ]\\d\\d?:.*)?"
              + "|(3[5-9]|4\\d|5[0-4])\\d{3}(\\.0)?");

  private static final Pattern DISEASE =
      Pattern.compile(
          "(?i)^(DOID|MESH|MONDO|O?MIM|EFO|HP|UMLS)[:_]|^[CD]\\d{6}(\\d{3})?$"
              + "|disease|disorder|syndrome|cancer|tumou?r|neoplasm|infect|injur|failure|diabet"
              + "|[a-z]{2}(omas?|itis|[eo]sis|[ae]mia|pathy|pathies|phrenia|tension)\\b");
  private static final Pattern WORDS = Pattern.compile("[a-z]{4,}[ ,'-]+[A-Za-z]{3}");
  private static final Pattern SYMBOL = Pattern.compile("\\d|[A-Z]{2}|(?i:^li?nc)");

  private NameShapes() {}

  /** Whether a spreadsheet seems to have turned this name into a date, as it does MARCH1. */
  public static boolean isDate(String name) {
    return DATE.matcher(name).matches();
  }

  /** Whether most names are numbers. They are ids then, and none is a count of days. */
  public static boolean areNumbered(Collection<String> names) {
    return names.stream().filter(StringUtils::isNumeric).count() > names.size() / 2;
  }

  /** Whether these only count up from 0 or 1, as an index or R's V1, V2 do. */
  public static boolean areRunning(List<String> names) {
    return names.size() > 2
        && IntStream.of(0, 1)
            .anyMatch(
                from ->
                    IntStream.range(0, names.size())
                        .allMatch(
                            k ->
                                names
                                    .get(k)
                                    .replaceFirst("^[VX]", "")
                                    .equals(Integer.toString(from + k))));
  }

  public static boolean isDisease(String name) {
    return DISEASE.matcher(name).find();
  }

  /** 1 for a name like a disease's, -1 for one like a gene's, and 0 for neither. */
  public static int lean(String name) {
    if (isDisease(name)) {
      return 1;
    }
    return SYMBOL.matcher(name).find() ? -1 : WORDS.matcher(name).find() ? 1 : 0;
  }

  public static double lean(List<String> names) {
    return names.stream().mapToInt(NameShapes::lean).average().orElse(0);
  }

  /** The orientation that the names show, which is AUTO where they show none. */
  public static Orientation orientation(List<String> rows, List<String> columns) {
    double difference = lean(columns) - lean(rows);
    if (Math.abs(difference) < 0.4) {
      return Orientation.AUTO;
    }
    return difference > 0 ? Orientation.LNCRNAS_IN_ROWS : Orientation.DISEASES_IN_ROWS;
  }
}
