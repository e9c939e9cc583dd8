package org.lnclink.evaluation.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Names;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Folds;
import org.lnclink.store.PackedProvenance;

/**
 * What the rows of many evaluations add up to.
 *
 * @param metrics each model's folds, then its mean and sd
 * @param means a row for each model and metric, with a confidence interval
 * @param comparisons a paired test for each two models and each headline metric
 * @param curves each model's curves on each fold, once
 * @param models for each model, what lies behind its first fold
 * @param provenance those together; its last step has the warnings of the evaluations
 */
public record Summary(
    Table metrics,
    Table means,
    Table comparisons,
    Table curves,
    Map<String, Provenance> models,
    Provenance provenance) {

  /** What the column "fold" holds in a row of means. */
  public static final String MEAN = "mean";

  /** What the column "fold" holds in a row of sample standard deviations. */
  public static final String SD = "sd";

  static final String PROVENANCE = "provenance";

  public static final List<Table.Column> METRIC_COLUMNS =
      Evaluation.METRIC_COLUMNS.stream().filter(c -> !c.name().equals(PROVENANCE)).toList();

  private static final List<Table.Column> CURVE_COLUMNS =
      Evaluation.CURVE_COLUMNS.stream().filter(c -> !c.name().equals(Evaluation.ORIGIN)).toList();

  public static final List<Table.Column> MEAN_COLUMNS =
      List.of(
          Table.Column.text("model"),
          Table.Column.text("protocol"),
          Table.Column.text("metric"),
          Table.Column.integer("folds"),
          Table.Column.number(MEAN),
          Table.Column.number(SD),
          Table.Column.number("low"),
          Table.Column.number("high"));

  public static final List<Table.Column> COMPARISON_COLUMNS =
      List.of(
          Table.Column.text("model"),
          Table.Column.text("against"),
          Table.Column.text("protocol"),
          Table.Column.text("metric"),
          Table.Column.integer("folds"),
          Table.Column.number("difference"),
          Table.Column.number("low"),
          Table.Column.number("high"),
          Table.Column.number("t"),
          Table.Column.number("p"),
          Table.Column.number("p_holm"),
          Table.Column.integer("wins"));

  /**
   * @param given rows from {@link Evaluation}, in any order and with any further columns
   */
  public static Summary of(
      Table given, @Nullable Table curves, SummarySettings settings, Progress progress) {
    Variants variants =
        Variants.of(
            widened(given),
            curves == null ? Table.builder(Evaluation.CURVE_COLUMNS).build() : curves,
            progress);
    Table metrics = variants.metrics();
    List<Series> all = Series.in(metrics);
    Provenance.Builder made = Provenance.of(settings);
    Map<String, Provenance> models = new LinkedHashMap<>();
    Table.Builder rows = Table.builder(METRIC_COLUMNS);
    Table.Builder means = Table.builder(MEAN_COLUMNS);
    for (int k = 0; k < all.size(); k++) {
      Series series = all.get(k);
      progress.report((double) k / all.size(), "Summarising " + series.model());
      Tables.copy(metrics, series.rows().values().stream().mapToInt(r -> r), METRIC_COLUMNS, rows);
      addMeans(series, settings.confidence(), rows, means);
      readProvenance(series, models, made, progress);
      if (series.leaky()) {
        made.warn(Severity.SERIOUS, Evaluation.LEAKY_WARNING);
      }
      if (!series.rows().keySet().equals(all.get(0).rows().keySet())) {
        made.warn("The models were not run on the same folds. Comparisons use those they share.");
      }
    }
    return new Summary(
        rows.build(),
        means.build(),
        compare(all, settings.confidence()),
        once(variants.curves(), all),
        Collections.unmodifiableMap(models),
        made.build());
  }

  /** Tables of LncLink 1.0.0 end at the provenance. They get the later columns, empty. */
  private static Table widened(Table metrics) {
    List<Table.Column> later =
        Evaluation.METRIC_COLUMNS.stream()
            .dropWhile(column -> !column.name().equals(PROVENANCE))
            .toList();
    return metrics.withEmpty(
        later.stream().filter(column -> metrics.indexOf(column.name()) == Names.ABSENT).toList());
  }

  /** This summary with the warnings of the run that collected its rows. */
  public Summary after(Provenance run) {
    List<Step> steps = new ArrayList<>(provenance.steps());
    steps.addAll(
        steps.size() - 1, run.steps().stream().filter(step -> !step.warnings().isEmpty()).toList());
    return new Summary(
        metrics,
        means,
        comparisons,
        curves,
        models,
        new Provenance(steps, provenance.seen(), provenance.unchecked()));
  }

  /** The figures to judge by: with an ontology, those that leave implied links out. */
  public List<Metric> leading() {
    return leading(Series.in(metrics));
  }

  private static List<Metric> leading(List<Series> all) {
    return all.stream().allMatch(series -> series.values(Metric.AUC_SPECIFIC).length > 0)
        ? Metric.SPECIFIC
        : Metric.HEADLINE;
  }

  /**
   * Each mean as MODEL.METRIC, and the first model's as METRIC too, a name that stays the same
   * whatever the model is called.
   */
  public Map<String, Double> figures() {
    Map<String, Double> figures = new LinkedHashMap<>();
    for (Rows.Row row : Rows.of(means).list()) {
      if (row.text("model").equals(Series.text(metrics, 0, "model"))) {
        figures.putIfAbsent(row.text("metric"), row.number(MEAN));
      }
      figures.putIfAbsent(row.text("model") + "." + row.text("metric"), row.number(MEAN));
    }
    return figures;
  }

  /** Whether any row was made under the published protocol. */
  public boolean leaky() {
    return IntStream.range(0, metrics.size())
        .anyMatch(row -> Series.text(metrics, row, "protocol").equals(Evaluation.LEAKY));
  }

  private static void addMeans(
      Series series, double confidence, Table.Builder rows, Table.Builder means) {
    Map<String, Estimate> estimates = new HashMap<>();
    for (Metric metric : Metric.values()) {
      Estimate estimate = Estimate.of(series.values(metric), series.testToTraining(), confidence);
      estimates.put(metric.column(), estimate);
      if (estimate.folds() > 0) {
        means.row(
            series.model(),
            series.protocol(),
            metric.column(),
            estimate.folds(),
            estimate.mean(),
            estimate.sd(),
            Math.max(metric == Metric.MCC ? -1 : 0, estimate.low()),
            Math.min(1, estimate.high()));
      }
    }
    for (String kind : List.of(MEAN, SD)) {
      for (Table.Column column : METRIC_COLUMNS) {
        Estimate estimate = estimates.get(column.name());
        if (estimate != null) {
          rows.cell(kind.equals(MEAN) ? estimate.mean() : estimate.sd());
        } else if (column.type() != Table.Type.TEXT) {
          rows.cell(Double.NaN);
        } else {
          rows.cell(column.name().equals(Folds.FOLD) ? kind : series.common(column.name()));
        }
      }
    }
  }

  private static void readProvenance(
      Series series, Map<String, Provenance> models, Provenance.Builder made, Progress progress) {
    Table table = series.table();
    for (int row : series.rows().values()) {
      progress.check();
      String packed = Tables.text(table, row, table.indexOf(PROVENANCE));
      if (packed.isEmpty()) {
        made.warn("Some rows have no provenance, so the report cannot say how they were made.");
        continue;
      }
      Provenance provenance = PackedProvenance.unpack(packed, table.name() + ", row " + (row + 1));
      provenance.last().raised().forEach(made::warn);
      provenance.unchecked().forEach(made::unchecked);
      if (row == series.first()) {
        made.read(provenance);
        String name = series.model();
        models.put(models.containsKey(name) ? name + ", " + series.protocol() : name, provenance);
      }
    }
  }

  private static Table compare(List<Series> all, double confidence) {
    record Comparison(Series model, Series against, double[] differences, Estimate estimate) {}
    Table.Builder table = Table.builder(COMPARISON_COLUMNS);
    for (Metric metric :
        Stream.of(leading(all), Metric.HEADLINE, Metric.GENOME)
            .flatMap(List::stream)
            .distinct()
            .toList()) {
      List<Comparison> family = new ArrayList<>();
      for (int k = 0; k < all.size(); k++) {
        Series model = all.get(k);
        for (Series against : all.subList(k + 1, all.size())) {
          double[] differences = model.differences(against, metric);
          if (differences.length > 0 && isWorthComparing(model, against)) {
            Estimate estimate = Estimate.of(differences, model.testToTraining(), confidence);
            family.add(new Comparison(model, against, differences, estimate));
          }
        }
      }
      double[] holm = Estimate.holm(family.stream().mapToDouble(c -> c.estimate().p()).toArray());
      for (int k = 0; k < holm.length; k++) {
        Comparison one = family.get(k);
        Estimate estimate = one.estimate();
        table.row(
            one.model().model(),
            one.against().model(),
            one.model().leaky() ? one.model().protocol() : one.against().protocol(),
            metric.column(),
            estimate.folds(),
            estimate.mean(),
            estimate.low(),
            estimate.high(),
            estimate.t(),
            estimate.p(),
            holm[k],
            Arrays.stream(one.differences()).filter(difference -> difference > 0).count());
      }
    }
    return table.build();
  }

  /** Where both protocols are present, each has its own copy of the degree product. */
  private static boolean isWorthComparing(Series model, Series against) {
    return !against.model().equals(DegreeProduct.NAME) || model.leaky() == against.leaky();
  }

  /** The curves of the rows that are summarised, in their order. */
  private static Table once(Table curves, List<Series> all) {
    int[] columns =
        Stream.of("model", "protocol", Folds.FOLD, "pairs", "curve", "x")
            .mapToInt(curves::require)
            .toArray();
    Map<List<String>, Map<List<String>, Integer>> points = new HashMap<>();
    for (int row = 0; row < curves.size(); row++) {
      List<String> key = new ArrayList<>();
      for (int column : columns) {
        key.add(curves.text(row, column));
      }
      points
          .computeIfAbsent(key.subList(0, 3), unused -> new LinkedHashMap<>())
          .putIfAbsent(key.subList(3, key.size()), row);
    }
    IntStream.Builder rows = IntStream.builder();
    for (Series series : all) {
      for (String fold : series.rows().keySet()) {
        List<String> key = List.of(series.model(), series.protocol(), fold);
        points.getOrDefault(key, Map.of()).values().forEach(rows::add);
      }
    }
    Table.Builder table = Table.builder(CURVE_COLUMNS);
    Tables.copy(curves, rows.build(), CURVE_COLUMNS, table);
    return table.build();
  }
}
