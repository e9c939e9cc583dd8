package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.report.plot.Plot;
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

  private static final Cell EMPTY = Cell.number("–");

  record ModelOrigins(String model, Origins origins) {}

  private final Summary summary;
  private final Rows folds;
  private final Rows tests;

  private EvaluationPage(Summary summary) {
    this.summary = summary;
    folds = EvaluationPlots.foldRows(summary.metrics());
    tests = EvaluationPlots.oncePerFold(folds);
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
    page.put("level", Words.percent(level()));
    page.put("leading", means(hasImplied() ? summary.leading() : ranking));
    page.put("ranking", means(ranking));
    page.put("meansPlot", Figure.of(EvaluationPlots.means(summary)));
    page.put("genome", means(Metric.GENOME));
    page.put("firstLinks", Words.format("%,.0f", tests.mean("first_links")));

    page.put("methods", MethodsText.of(summary));
    page.put("thresholdRules", folds.distinct("threshold_rule"));
    page.put("thresholded", means(THRESHOLDED));
    page.put("hasImplied", hasImplied());
    page.put("impliedShare", Words.percent(tests.mean(Metric.IMPLIED_SHARE.column())));
    page.put("comparisons", comparisons(summary.leading()::contains));
    page.put("otherComparisons", comparisons(metric -> !summary.leading().contains(metric)));
    page.put("tested", Rows.of(summary.comparisons()).stream().anyMatch(row -> row.has("p")));
    List<Plot> withImplied = EvaluationPlots.curves(summary.curves());
    List<Plot> withoutImplied = EvaluationPlots.curvesWithoutImplied(summary.curves());
    page.put("curves", Figure.of(withoutImplied.isEmpty() ? withImplied : withoutImplied));
    page.put("otherCurves", Figure.of(withoutImplied.isEmpty() ? List.of() : withImplied));
    page.put("foldPlot", Figure.of(EvaluationPlots.perFold(summary)));
    page.put("tests", eachTest());
    page.put("tuning", tuning());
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
    String until = EvaluationPlots.cutoffs(folds);
    tiles.add(
        new Tile(
            "Split",
            String.join(", ", folds.distinct("split"))
                + (until.isEmpty() ? "" : ", after " + until)));
    tiles.add(new Tile("Folds", folds.distinct("fold").size()));
    tiles.add(new Tile("Training links a fold", mean("training_links")));
    tiles.add(new Tile("Test links a fold", mean("test_links")));
    if (mean("untested_links") > 0) {
      tiles.add(new Tile("Held out but not tested, a fold", mean("untested_links")));
    }
    String sampling = String.join(", ", folds.distinct("sampling"));
    tiles.add(
        new Tile(
            "Unknown pairs a fold" + (sampling.isEmpty() ? "" : " (" + sampling + ")"),
            mean("test_negatives")));
    return tiles;
  }

  private long mean(String header) {
    return Math.round(tests.mean(header));
  }

  private double level() {
    return summary.provenance().settings(SummarySettings.class).orElseThrow().confidence();
  }

  /** Wherever a model's figures stand, they say if the leak check could not follow all of it. */
  private Cell model(String entrant) {
    boolean unchecked =
        folds.stream()
            .anyMatch(
                row -> row.has("not_checked") && EvaluationPlots.entrant(row).equals(entrant));
    return unchecked ? new Cell(entrant, "not checked for leaks", "leaky") : name(entrant);
  }

  private boolean hasImplied() {
    return summary.leading().equals(Metric.SPECIFIC);
  }

  private String title(Metric metric) {
    return metric == Metric.RECALL_AT_K
        ? "Recall@" + String.join("/", folds.distinct("k"))
        : EvaluationPlots.shortTitle(metric);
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
      List<Cell> cells = new ArrayList<>(List.of(model(entrant)));
      for (Metric metric : metrics) {
        Row row = means.get(List.of(entrant, metric.column()));
        cells.add(
            row == null
                ? EMPTY
                : new Cell(
                    Words.format("%.3f", row.number("mean")),
                    row.has("low")
                        ? Words.format("%.3f to %.3f", row.number("low"), row.number("high"))
                        : "",
                    "number"));
      }
      if (cells.stream().skip(1).anyMatch(cell -> !cell.equals(EMPTY))) {
        rows.add(cells);
      }
    }
    return PageTable.of(headers(metrics, "Model"), rows);
  }

  private static Metric metric(Row row) {
    return Arrays.stream(Metric.values())
        .filter(one -> one.column().equals(row.text("metric")))
        .findFirst()
        .orElseThrow();
  }

  private PageTable comparisons(Predicate<Metric> shown) {
    Rows all = Rows.of(summary.comparisons()).where(row -> shown.test(metric(row)));
    double level = level();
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

    return List.of(
        name(pair),
        Cell.of(metric(row).title()),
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
      for (Metric metric : summary.leading()) {
        cells.add(
            row.has(metric.column()) ? Cell.number("%.4f", row.number(metric.column())) : EMPTY);
      }
      rows.add(cells);
    }
    return PageTable.of(headers(summary.leading(), "Model", "Fold"), rows);
  }

  private PageTable eachTest() {
    Map<String, String> columns = new LinkedHashMap<>();
    columns.put("fold", "Fold");
    columns.put("until", "Trained up to");
    columns.put("until_pubmed_id", "Trained up to PubMed id");
    columns.put("training_links", "Training links");
    columns.put("test_links", "Test links");
    columns.put("test_negatives", "Negatives");
    columns.put("untested_links", "Links not tested");
    columns.put("twin_links", "Of those, in training under another name");
    columns.put("untested_negatives", "Negatives not tested");
    columns.put("first_links", "First links");
    columns.keySet().removeIf(column -> tests.distinct(column).isEmpty());
    return PageTable.of(
        List.copyOf(columns.values()),
        tests.stream()
            .map(
                row ->
                    columns.keySet().stream()
                        .map(column -> Cell.number("%s", row.text(column)))
                        .toList())
            .toList());
  }

  private PageTable tuning() {
    return PageTable.of(
        List.of("Model", "Fold", "Chosen"),
        folds.where(row -> row.has("tuned")).stream()
            .map(
                row ->
                    List.of(
                        name(EvaluationPlots.entrant(row)),
                        Cell.of(row.text("fold")),
                        Cell.of(row.text("tuned"))))
            .toList());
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
    return PageTable.of(List.of("Model", "Leak check", "Not checked"), rows);
  }
}
