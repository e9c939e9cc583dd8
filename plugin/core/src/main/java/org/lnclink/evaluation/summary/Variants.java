package org.lnclink.evaluation.summary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.Traits;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Folds;
import org.lnclink.store.PackedProvenance;

/** Collected rows, in which models of one name are told apart by their {@link Traits}. */
record Variants(Table metrics, Table curves) {
  private static final String MODEL = "model";

  static Variants of(Table metrics, Table curves, Progress progress) {
    int provenance = metrics.indexOf(Summary.PROVENANCE);
    Map<String, List<Integer>> byName = new LinkedHashMap<>();
    for (int row = 0; row < metrics.size(); row++) {
      if (!Tables.text(metrics, row, provenance).isEmpty()) {
        byName
            .computeIfAbsent(Series.text(metrics, row, MODEL), unused -> new ArrayList<>())
            .add(row);
      }
    }
    byName.remove(DegreeProduct.NAME);
    Map<Integer, String> ofRow = new HashMap<>();
    Map<List<String>, String> ofOrigin = new HashMap<>();
    for (List<Integer> rows : byName.values()) {
      List<String> labels = labels(metrics, rows, progress);
      for (int k = 0; k < labels.size(); k++) {
        int row = rows.get(k);
        ofRow.put(row, labels.get(k));
        ofOrigin.put(
            List.of(
                Series.text(metrics, row, MODEL), Evaluation.origin(metrics.text(row, provenance))),
            labels.get(k));
      }
    }
    if (ofRow.isEmpty()) {
      return new Variants(metrics, curves);
    }
    return new Variants(
        labelled(metrics, row -> ofRow.getOrDefault(row, "")),
        labelled(
            curves,
            row ->
                ofOrigin.getOrDefault(
                    List.of(
                        Series.text(curves, row, MODEL),
                        Series.text(curves, row, Evaluation.ORIGIN)),
                    "")));
  }

  /** None where no test has two kinds of row, so that a setting may change from fold to fold. */
  private static List<String> labels(Table metrics, List<Integer> rows, Progress progress) {
    List<String> tests =
        rows.stream()
            .map(
                row ->
                    Series.text(metrics, row, "protocol")
                        + " "
                        + Series.text(metrics, row, Folds.FOLD))
            .toList();
    long count = tests.stream().distinct().count();
    if (count == rows.size()) {
      return List.of();
    }
    List<Traits> traits = new ArrayList<>();
    for (int row : rows) {
      progress.check();
      String packed = Series.text(metrics, row, Summary.PROVENANCE);
      traits.add(Traits.of(PackedProvenance.unpack(packed, metrics.name() + ", row " + (row + 1))));
    }
    long kinds =
        IntStream.range(0, rows.size())
            .mapToObj(k -> Map.entry(tests.get(k), traits.get(k)))
            .distinct()
            .count();
    return kinds == count ? List.of() : Traits.labels(traits);
  }

  private static Table labelled(Table table, IntFunction<String> label) {
    int model = table.require(MODEL);
    Table.Builder copy = Table.builder(table.columns());
    for (int row = 0; row < table.size(); row++) {
      for (int c = 0; c < table.columns().size(); c++) {
        if (table.columns().get(c).type() == Table.Type.TEXT) {
          copy.cell(table.text(row, c) + (c == model ? label.apply(row) : ""));
        } else {
          copy.cell(table.number(row, c));
        }
      }
    }
    return copy.build().named(table.name());
  }
}
