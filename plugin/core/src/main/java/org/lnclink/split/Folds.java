package org.lnclink.split;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;

/** Cuts a folds table into its folds, as Group Loop Start does. */
public final class Folds {
  public static final String FOLD = "fold";

  /** The column that names the only protocol under which a pair is tested. Empty means both. */
  static final String TESTED = "tested_only";

  /** Puts fold 9 before fold 10. */
  public static final Comparator<String> ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private static final String LNCRNA = "lncrna|lncrna name|ncrna|ncrna symbol|rna|mirna|gene";
  private static final String DISEASE = "disease|disease name|cancer type";
  private static final String FOLDS = FOLD + "|folds|fold id|fold number|cv fold|partition?";
  private static final String LABEL = "label|class|y?";

  private static final Pattern DECIMAL = Pattern.compile("\\+?\\d+([.,]\\d*)?([eE][+-]?\\d{1,2})?");

  private Folds() {}

  /** A user's table below its real header, with the usual column names and without empty rows. */
  public static Table clean(Table folds) {
    try {
      return Headers.find(folds, DISEASE, LNCRNA + "?", FOLDS, LABEL);
    } catch (InputException noDiseases) {
      return Headers.find(folds, LNCRNA, FOLDS, LABEL);
    }
  }

  /** A user's table of pairs, in the same form. */
  public static Table cleanPairs(Table pairs) {
    return pairs.indexOf(Side.LNCRNA.column()) == Names.ABSENT
            || pairs.indexOf(Side.DISEASE.column()) == Names.ABSENT
        ? Headers.find(pairs, DISEASE, LNCRNA, FOLDS)
        : pairs;
  }

  /** Each fold's rows by its name, in order. A table with no fold column is one fold, "1". */
  public static Map<String, Table> split(Table folds) {
    Map<String, Table> tables = new LinkedHashMap<>();
    Table clean = clean(folds);
    rows(clean).forEach((name, rows) -> tables.put(name, Tables.select(clean, rows)));
    return tables;
  }

  /** The numbers of each fold's rows. */
  public static Map<String, List<Integer>> rows(Table folds) {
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
    if (rows.keySet().stream().anyMatch(StringUtils::isNumeric)) {
      rows.forEach(
          (name, own) -> {
            if (!StringUtils.isNumeric(name)) {
              throw InputException.of(
                  "%s, row %d: the fold is \"%s\", but other folds are numbered.",
                  folds.name(), own.get(0) + 1, name);
            }
          });
    }
    return rows;
  }

  /** One spelling for a number, which data frames and spreadsheets may save as "1.0" or "1e0". */
  public static String whole(String text) {
    return DECIMAL.matcher(text).matches()
        ? new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toPlainString()
        : text;
  }

  /** The links to hide, and the unknown pairs of one protocol. */
  public static Table under(Protocol protocol, Table folds) {
    int column = folds.indexOf(TESTED);
    int label = folds.indexOf("label");
    return Tables.select(
        folds,
        IntStream.range(0, folds.size())
            .filter(
                row ->
                    Tables.text(folds, row, label).equals("1")
                        || serves(folds, row, column, protocol))
            .boxed()
            .toList());
  }

  static boolean serves(Table folds, int row, int column, Protocol protocol) {
    String only = Tables.text(folds, row, column);
    return !only.equals(Settings.text(Protocol.of(protocol == Protocol.HELD_OUT)));
  }

  /** A hash of the table's cells, whichever file it came from. */
  public static String hash(Table folds) {
    return Tables.select(folds, IntStream.range(0, folds.size()).boxed().toList())
        .source()
        .sha256();
  }
}
