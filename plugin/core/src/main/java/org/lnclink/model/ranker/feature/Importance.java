package org.lnclink.model.ranker.feature;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;

/** Collects each feature's share of the gain in each head. */
public final class Importance {
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("feature"),
          Column.number("importance"),
          Column.text("group"),
          Column.text("head"));

  public record Feature(String name, String group) {}

  private final Table.Builder table = Table.builder(COLUMNS);

  /** Lists a head's features that have any gain, the greatest first. */
  public void add(String head, List<Feature> features, double[] gains) {
    double total = Arrays.stream(gains).sum();
    IntStream.range(0, gains.length)
        .filter(f -> gains[f] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(f -> -gains[f]))
        .forEach(
            f ->
                table.row(features.get(f).name(), gains[f] / total, features.get(f).group(), head));
  }

  public Table table() {
    return table.build();
  }
}
