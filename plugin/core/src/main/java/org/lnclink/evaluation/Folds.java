package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lnclink.data.InputException;
import org.lnclink.data.Names;
import org.lnclink.data.Table;

/** Cuts a folds table into its folds, as Group Loop Start does. */
public final class Folds {
  static final String FOLD = "fold";

  /** Puts fold 9 before fold 10. */
  static final Comparator<String> ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private Folds() {}

  /** Each fold's rows by its name, in order. A table with no fold column is one fold, "1". */
  public static Map<String, Table> split(Table folds) {
    Map<String, Table> tables = new LinkedHashMap<>();
    rows(folds).forEach((name, rows) -> tables.put(name, Tables.select(folds, rows)));
    return tables;
  }

  /** The numbers of each fold's rows. */
  static Map<String, List<Integer>> rows(Table folds) {
    if (folds.size() == 0) {
      throw InputException.of("%s: there are no rows, so there is no fold.", folds.name());
    }
    int column = folds.indexOf(FOLD);
    Map<String, List<Integer>> rows = new TreeMap<>(ORDER);
    for (int row = 0; row < folds.size(); row++) {
      String name = column == Names.ABSENT ? "1" : whole(Tables.text(folds, row, column));
      if (name.isEmpty()) {
        throw InputException.of("%s, row %d: the fold is missing.", folds.name(), row + 1);
      }
      rows.computeIfAbsent(name, unused -> new ArrayList<>()).add(row);
    }
    return rows;
  }

  /** Data frames save a whole number as "1.0" once its column has a gap. */
  static String whole(String text) {
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }
}
