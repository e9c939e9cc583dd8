package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.runtime.Words;

/** An evaluation as one page that a reviewer can check. */
public final class EvaluationPage {
  private static final List<Metric> THRESHOLDED =
      List.of(
          Metric.ACCURACY,
          Metric.SENSITIVITY,
          Metric.SPECIFICITY,
          Metric.PRECISION,
          Metric.F1,
          Metric.MCC);
  private static final List<Metric> WITHOUT_IMPLIED =
      List.of(
          Metric.IMPLIED_SHARE,
          Metric.AUC_SPECIFIC,
          Metric.AUPR_SPECIFIC,
          Metric.AUC_ALL_SPECIFIC,
          Metric.AUPR_ALL_SPECIFIC,
          Metric.RECALL_AT_10_SPECIFIC);
  private static final Cell EMPTY = Cell.number("–");

  record ModelOrigins(String key, Origins value) {}

  private final Summary summary;
  private final Rows folds;

  private EvaluationPage(Summary summary) {
    this.summary = summary;
    folds = EvaluationPlots.foldRows(summary.metrics());
  }

  public static String html(Summary summary) {
    return Templates.render("evaluation.html", new EvaluationPage(summary).values());
  }

  private Map<String, Object> values() {
    List<Metric> ranking = new ArrayList<>(Metric.HEADLINE);
    ranking.addAll(List.of(Metric.RECALL_AT_K, Metric.MRR));
    Map<String, Object> page = new HashMap<>();
    page.put("title", summary.leaky() ? "Evaluation (leaky)" : "Evaluation");
    page.put("leaky", summary.leaky());
    page.put("origins", Origins.of(summary.provenance()));
    page.put("tiles", tiles());
    page.put("severalFolds", folds.distinct("fold").size() > 1);
    page.put("ranking", means(ranking));
    page.put("thresholdRules", folds.distinct("threshold_rule"));
    page.put("thresholded", means(THRESHOLDED));
    page.put("hasImplied", hasImplied());
    page.put("withoutImplied", means(WITHOUT_IMPLIED));
    page.put("comparisons", comparisons());
    page.put("tested", Rows.of(summary.comparisons()).stream().anyMatch(row -> row.has("p")));
    page.put("curves", Figure.of(EvaluationPlots.curves(summary.curves())));
    page.put("foldPlot", Figure.of(EvaluationPlots.perFold(summary.metrics())));
    page.put("folds", eachFold());
    page.put("checks", checks());
    page.put(
        "models",
        summary.models().entrySet().stream()
            .map(model -> new ModelOrigins(model.getKey(), Origins.of(model.getValue())))
            .toList());
    return page;
  }

  private List<Tile> tiles() {
    List<Tile> tiles = new ArrayList<>();
    String until = String.join(", ", folds.distinct("until"));
    tiles.add(
        new Tile(
            "Split",
            String.join(", ", folds.distinct("split"))
                + (until.isEmpty() ? "" : ", after " + until)));
    tiles.add(new Tile("Folds", folds.distinct("fold").size()));
    tiles.add(new Tile("Training links a fold", mean("training_links")));
    tiles.add(new Tile("Hidden links a fold", mean("test_links")));
    String sampling = String.join(", ", folds.distinct("sampling"));
    tiles.add(
        new Tile(
            "Negatives a fold" + (sampling.isEmpty() ? "" : " (" + sampling + ")"),
            mean("test_negatives")));
    return tiles;
  }

  private long mean(String header) {
    return Math.round(
        folds.where(row -> row.has(header)).stream()
            .mapToDouble(row -> row.number(header))
            .average()
            .orElse(0));
  }

  private boolean hasImplied() {
    return folds.stream().anyMatch(row -> row.has(Metric.IMPLIED_SHARE.column()));
  }

  private String title(Metric metric) {
    return metric == Metric.RECALL_AT_K
        ? "Recall@" + String.join("/", folds.distinct("k"))
        : metric.title().replace(" without implied links", "");
  }

  private List<String> headers(List<Metric> metrics, String... first) {
    List<String> headers = new ArrayList<>(List.of(first));
    metrics.forEach(metric -> headers.add(title(metric)));
    return headers;
  }

  private static Cell name(String entrant) {
    return new Cell(entrant, "", entrant.endsWith("(leaky)") ? "leaky" : "");
  }

  private PageTable means(List<Metric> metrics) {
    Map<List<String>, Row> means =
        Rows.of(summary.means()).stream()
            .collect(
                Collectors.toMap(
                    row -> List.of(EvaluationPlots.entrant(row), row.text("metric")), row -> row));
    List<List<Cell>> rows = new ArrayList<>();
    for (String entrant : EvaluationPlots.entrants(folds)) {
      List<Cell> cells = new ArrayList<>(List.of(name(entrant)));
      for (Metric metric : metrics) {
        Row row = means.get(List.of(entrant, metric.column()));
        cells.add(
            row == null
                ? EMPTY
                : new Cell(
                    Words.format("%.3f", row.number("mean")),
                    row.has("sd") ? Words.format("± %.3f", row.number("sd")) : "",
                    "number"));
      }
      rows.add(cells);
    }
    return PageTable.of(headers(metrics, "Model"), rows);
  }

  private PageTable comparisons() {
    Rows all = Rows.of(summary.comparisons());
    double level = summary.provenance().settings(SummarySettings.class).orElseThrow().confidence();
    List<List<Cell>> rows = new ArrayList<>();
    Map<String, List<Row>> byPair =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    row ->
                        row.text("model")
                            + " against "
                            + row.text("against")
                            + (EvaluationPlots.isLeaky(row) ? " (leaky)" : ""),
                    LinkedHashMap::new,
                    Collectors.toList()));
    byPair.forEach((pair, ofPair) -> ofPair.forEach(row -> rows.add(comparison(pair, row, level))));
    return PageTable.of(
        List.of(
            "Models",
            "Metric",
            "Difference",
            Words.percent(level) + " interval",
            "Adjusted p",
            "Folds ahead"),
        rows);
  }

  private static List<Cell> comparison(String pair, Row row, double level) {
    double p = row.number("p_holm");
    String metric =
        Arrays.stream(Metric.values())
            .filter(one -> one.column().equals(row.text("metric")))
            .map(Metric::title)
            .findFirst()
            .orElseThrow();
    return List.of(
        name(pair),
        Cell.of(metric),
        new Cell(
            Words.format("%+.3f", row.number("difference")),
            "",
            p < 1 - level ? "number best" : "number"),
        row.has("low")
            ? Cell.number("%+.3f to %+.3f", row.number("low"), row.number("high"))
            : EMPTY,
        Double.isNaN(p) ? EMPTY : Cell.number(p < 0.001 ? "< 0.001" : "%.3f", p),
        Cell.number("%s of %s", row.text("wins"), row.text("folds")));
  }

  private PageTable eachFold() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Row row : folds.list()) {
      List<Cell> cells =
          new ArrayList<>(List.of(name(EvaluationPlots.entrant(row)), Cell.of(row.text("fold"))));
      for (Metric metric : Metric.HEADLINE) {
        cells.add(
            row.has(metric.column()) ? Cell.number("%.4f", row.number(metric.column())) : EMPTY);
      }
      rows.add(cells);
    }
    return PageTable.of(headers(Metric.HEADLINE, "Model", "Fold"), rows);
  }

  private PageTable checks() {
    List<List<Cell>> rows = new ArrayList<>();
    for (String entrant : EvaluationPlots.entrants(folds)) {
      Rows own = folds.where(row -> EvaluationPlots.entrant(row).equals(entrant));
      String unchecked = String.join("; ", own.distinct("not_checked"));
      rows.add(
          List.of(
              name(entrant),
              Cell.of(
                  own.stream().anyMatch(EvaluationPlots::isLeaky)
                      ? "Turned off by the published protocol"
                      : unchecked.isEmpty()
                          ? "Passed: no stage behind it has seen a test link"
                          : "Passed only as far as it could be followed"),
              Cell.of(unchecked.isEmpty() ? "–" : unchecked)));
    }
    return PageTable.of(
        List.of("Model", "Leak check", "Not checked, since it came as plain numbers"), rows);
  }
}
