package org.lnclink.evaluation.summary;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.InputException;
import org.lnclink.split.Folds;

/**
 * One model's rows, under one protocol, in a table of collected metrics.
 *
 * @param rows the number of each fold's row, in the order of the folds
 */
public record Series(Table table, String model, String protocol, Map<String, Integer> rows) {

  /** The series of a table, the degree product last. A row that is repeated counts once. */
  public static List<Series> in(Table table) {
    Map<List<String>, Series> found = new LinkedHashMap<>();
    for (int row = 0; row < table.size(); row++) {
      String model = text(table, row, "model");
      String protocol = text(table, row, "protocol");
      String fold = Folds.whole(text(table, row, Folds.FOLD));
      if (fold.equals(Summary.MEAN) || fold.equals(Summary.SD)) {
        continue;
      }
      Series series =
          found.computeIfAbsent(
              List.of(model, protocol),
              unused -> new Series(table, model, protocol, new TreeMap<>(Folds.ORDER)));
      Integer earlier = series.rows.putIfAbsent(fold, row);
      if (earlier != null) {
        series.requireRepeat(earlier, row, fold);
      }
    }
    if (found.isEmpty()) {
      throw InputException.of("%s: there are no rows of metrics to summarise.", table.name());
    }
    found.values().forEach(Series::requireOneDesign);
    return found.values().stream()
        .sorted(Comparator.comparing(series -> series.model.equals(DegreeProduct.NAME)))
        .toList();
  }

  private void requireRepeat(int earlier, int row, String fold) {
    if (differ(earlier, row, "fold_id")) {
      throw InputException.of(
          "%s, rows %d and %d: two different tests are both called fold %s. Summarise the results"
              + " of one folds table at a time.",
          table.name(), earlier + 1, row + 1, fold);
    } else if (Metric.HEADLINE.stream()
        .filter(metric -> metric != Metric.RECALL_AT_10)
        .anyMatch(metric -> differ(earlier, row, metric.column()))) {
      throw InputException.of(
          "%s, rows %d and %d: two different models are both called \"%s\" on fold %s. Give each"
              + " its own name in its Evaluation node.",
          table.name(), earlier + 1, row + 1, model, fold);
    }
  }

  private void requireOneDesign() {
    for (int row : rows.values()) {
      for (String column : List.of("split", "sampling")) {
        if (differ(first(), row, column)) {
          throw InputException.of(
              "%s, rows %d and %d: the %s is \"%s\" in one and \"%s\" in the other, so their mean"
                  + " would say nothing. Summarise each kind of test on its own.",
              table.name(),
              first() + 1,
              row + 1,
              column,
              text(table, first(), column),
              text(table, row, column));
        }
      }
    }
  }

  private boolean differ(int first, int second, String column) {
    return !text(table, first, column).equals(text(table, second, column));
  }

  public static String text(Table table, int row, String column) {
    return table.text(row, table.require(column));
  }

  int first() {
    return rows.values().iterator().next();
  }

  private double number(int row, String column) {
    return table.number(row, table.require(column));
  }

  /** The figure on each fold that has one. */
  public double[] values(Metric metric) {
    return rows.values().stream()
        .mapToDouble(row -> number(row, metric.column()))
        .filter(value -> !Double.isNaN(value))
        .toArray();
  }

  /** This figure less the other's, on each test that both have a figure for. */
  double[] differences(Series other, Metric metric) {
    DoubleStream.Builder differences = DoubleStream.builder();
    rows.forEach(
        (fold, row) -> {
          Integer theirs = other.rows.get(fold);
          if (theirs != null && !differ(row, theirs, "fold_id")) {
            differences.add(number(row, metric.column()) - number(theirs, metric.column()));
          }
        });
    return differences.build().filter(value -> !Double.isNaN(value)).toArray();
  }

  /** Test links for each training link, over all folds. */
  double testToTraining() {
    return rows.values().stream().mapToDouble(row -> number(row, "test_links")).sum()
        / rows.values().stream().mapToDouble(row -> number(row, "training_links")).sum();
  }

  /** The text that every fold has in a column, or empty text where they differ. */
  String common(String column) {
    boolean alike = rows.values().stream().noneMatch(row -> differ(first(), row, column));
    return alike ? text(table, first(), column) : "";
  }

  boolean leaky() {
    return protocol.equals(Evaluation.LEAKY);
  }
}
