package org.lnclink.evaluation.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.lnclink.data.Rows;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.runtime.Words;
import org.lnclink.split.Clock;
import org.lnclink.split.Cutoff;

/** A summary in a few aligned lines, for a terminal. */
public final class SummaryText {
  private SummaryText() {}

  /** Each model's mean and standard deviation, the leading figures first. */
  public static String figures(Summary summary) {
    List<Series> all = Series.in(summary.metrics());
    return Stream.of(summary.leading(), Metric.HEADLINE, Metric.GENOME)
        .distinct()
        .filter(
            metrics ->
                all.stream()
                    .anyMatch(
                        series ->
                            metrics.stream().anyMatch(metric -> series.values(metric).length > 0)))
        .map(metrics -> block(all, metrics))
        .collect(Collectors.joining("\n"));
  }

  private static String block(List<Series> all, List<Metric> metrics) {
    int width =
        Math.max(
            "model".length(),
            all.stream().mapToInt(series -> series.model().length()).max().orElse(0));
    StringBuilder lines =
        new StringBuilder(line(width, "model", metrics, Metric::column).stripTrailing())
            .append('\n');
    for (Series series : all) {
      String line =
          line(width, series.model(), metrics, metric -> meanAndSd(series.values(metric)));
      lines
          .append((line + (series.leaky() ? "  " + Evaluation.LEAKY : "")).stripTrailing())
          .append('\n');
    }
    return lines.toString();
  }

  private static String line(
      int width, String first, List<Metric> metrics, Function<Metric, String> cell) {
    return StringUtils.rightPad(first, width)
        + metrics.stream()
            .map(
                metric ->
                    "  "
                        + StringUtils.rightPad(
                            cell.apply(metric), Math.max(15, metric.column().length())))
            .collect(Collectors.joining());
  }

  private static String meanAndSd(double[] values) {
    String mean = Words.format("%.3f", StatUtils.mean(values));
    String sd = Words.format(" (%.3f)", Math.sqrt(StatUtils.variance(values)));
    return values.length == 0 ? "" : values.length == 1 ? mean : mean + sd;
  }

  /** What was tested and left out, and what tuning chose. */
  public static List<String> notes(Summary summary) {
    Rows folds = Rows.of(summary.metrics()).where(row -> row.has("test_links"));
    Rows first = folds.where("model", folds.distinct("model").get(0));
    ToLongFunction<String> sum =
        column ->
            (long)
                first.stream()
                    .filter(row -> row.has(column))
                    .mapToDouble(row -> row.number(column))
                    .sum();
    List<String> cutoffs =
        Arrays.stream(Clock.values())
            .flatMap(
                clock ->
                    first.distinct(clock.column()).stream()
                        .map(last -> new Cutoff(clock, Integer.parseInt(last)).toString()))
            .toList();
    List<String> notes = new ArrayList<>();
    notes.add(
        Words.format(
            "Split by %s%s: %s tested in %s.",
            first.distinct("split").get(0),
            cutoffs.isEmpty() ? "" : ", trained until " + String.join(", ", cutoffs),
            Words.count(sum.applyAsLong("test_links"), "link"),
            Words.count(first.list().size(), "fold")));
    long twins = sum.applyAsLong("twin_links");
    if (sum.applyAsLong("untested_links") + sum.applyAsLong("untested_negatives") > 0) {
      notes.add(
          Words.format(
              "Left out: %s with a name that has no training link, %s with a twin in training, and %s.",
              Words.count(sum.applyAsLong("untested_links") - twins, "link"),
              Words.count(twins, "link"),
              Words.count(sum.applyAsLong("untested_negatives"), "sampled pair")));
    }
    if (first.stream().anyMatch(row -> row.has("first_links"))) {
      notes.add(
          "The first_ figures are of "
              + Words.count(sum.applyAsLong("first_links"), "such link")
              + " whose lncRNA is in the catalogue.");
    }
    folds.stream()
        .filter(row -> row.has("tuned"))
        .forEach(
            row ->
                notes.add(
                    "Fold "
                        + row.text("fold")
                        + ", "
                        + row.text("model")
                        + " chose "
                        + row.text("tuned")));
    return notes;
  }
}
