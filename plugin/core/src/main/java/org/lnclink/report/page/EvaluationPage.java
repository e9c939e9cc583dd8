package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.provenance.Provenance;
import org.lnclink.report.page.Html.Cell;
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
  private static final List<Metric> WITHOUT_IMPLIED =
      List.of(
          Metric.IMPLIED_SHARE,
          Metric.AUC_SPECIFIC,
          Metric.AUPR_SPECIFIC,
          Metric.AUC_ALL_SPECIFIC,
          Metric.AUPR_ALL_SPECIFIC,
          Metric.RECALL_AT_10_SPECIFIC);
  private static final Cell EMPTY = Cell.number("–");

  private final Summary summary;
  private final Rows folds;
  private final Html html;

  private EvaluationPage(Summary summary) {
    this.summary = summary;
    folds = EvaluationPlots.foldRows(summary.metrics());
    html = new Html(summary.leaky() ? "Evaluation (leaky)" : "Evaluation");
  }

  public static String html(Summary summary) {
    EvaluationPage page = new EvaluationPage(summary);
    page.introduction();
    page.results();
    page.comparisons();
    page.plots();
    page.checks();
    page.provenance();
    return page.html.page();
  }

  private void introduction() {
    html.paragraph(
        "How well each model finds links that were hidden from it. The degree model only counts"
            + " each name's known links: a model is useful as far as it beats that.");
    if (summary.leaky()) {
      html.alarm(
          "Leaky: published protocol.",
          "Rows and plots marked leaky allow features that were computed from the test links. They"
              + " reproduce published tables and overstate how well a model predicts.");
    }
    Origins.notices(html, summary.provenance());
    List<Cell> tiles = new ArrayList<>();
    String until = String.join(", ", folds.distinct("until"));
    tiles.add(
        Html.tile(
            "Split",
            String.join(", ", folds.distinct("split"))
                + (until.isEmpty() ? "" : ", after " + until)));
    tiles.add(Html.tile("Folds", folds.distinct("fold").size()));
    tiles.add(Html.tile("Training links a fold", mean("training_links")));
    tiles.add(Html.tile("Hidden links a fold", mean("test_links")));
    String sampling = String.join(", ", folds.distinct("sampling"));
    tiles.add(
        Html.tile(
            "Negatives a fold" + (sampling.isEmpty() ? "" : " (" + sampling + ")"),
            mean("test_negatives")));
    html.tiles(tiles);
  }

  private long mean(String header) {
    return Math.round(
        folds.where(row -> row.has(header)).stream()
            .mapToDouble(row -> row.number(header))
            .average()
            .orElse(0));
  }

  private void results() {
    html.heading("Results");
    html.paragraph(
        "AUC and AUPR are the papers' figures: hidden links against the fold's negatives. The"
            + " all-pairs figures rank every pair that is not a training link, as a user would."
            + " Recall@10 is the share of a disease's hidden links among its first ten candidates."
            + (folds.distinct("fold").size() > 1
                ? " Each is the mean of the folds, with their standard deviation."
                : ""));
    List<Metric> ranking = new ArrayList<>(Metric.HEADLINE);
    ranking.addAll(List.of(Metric.RECALL_AT_K, Metric.MRR));
    means(ranking);
    html.element("h3", "", "At a threshold");
    html.paragraph(
        "The threshold never uses test labels. It follows the rule \""
            + String.join("\" or \"", folds.distinct("threshold_rule"))
            + "\" (evaluation.threshold).");
    means(THRESHOLDED);
    if (hasImplied()) {
      html.element("h3", "", "Without links that the ontology implies");
      html.paragraph(
          "A link to a subtype implies the link to the broader disease. Finding such a link is"
              + " ontology completion rather than prediction.");
      means(WITHOUT_IMPLIED);
    }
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

  private void means(List<Metric> metrics) {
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
    html.table(headers(metrics, "Model"), rows);
  }

  private void comparisons() {
    Rows all = Rows.of(summary.comparisons());
    if (all.isEmpty()) {
      return;
    }
    double level = summary.provenance().settings(SummarySettings.class).orElseThrow().confidence();
    html.heading("Comparisons");
    html.paragraph(
        all.stream().anyMatch(row -> row.has("p"))
            ? "The first model's lead, paired by fold. The interval and the test allow for folds"
                + " that share training data, and p is adjusted for the number of comparisons of"
                + " each metric (Holm). A difference is bold where that p is significant."
            : "The first model's lead. One fold cannot show whether it is more than chance.");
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
    html.table(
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

  private void plots() {
    List<Plot> curves = EvaluationPlots.curves(summary.curves());
    if (!curves.isEmpty()) {
      html.heading("Curves").figures(curves);
    }
    html.heading("Folds").figures(List.of(EvaluationPlots.perFold(summary.metrics())));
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
    html.folded(
        "Figures of each fold", () -> html.table(headers(Metric.HEADLINE, "Model", "Fold"), rows));
  }

  private void checks() {
    html.heading("What was and was not checked");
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
    html.table(List.of("Model", "Leak check", "Not checked, since it came as plain numbers"), rows);
    html.paragraph(
        "The check cannot tell whether settings were chosen by looking at these folds. Unknown"
            + " pairs count as negatives, though some are links that nobody has found yet."
            + (hasImplied()
                ? ""
                : " Without an ontology, test links that another link implies were not looked for."));
  }

  private void provenance() {
    html.heading("Provenance");
    Origins.sources(html, summary.provenance());
    for (Map.Entry<String, Provenance> model : summary.models().entrySet()) {
      html.element("h3", "", "Stages behind the first fold of " + model.getKey());
      Origins.steps(html, model.getValue());
    }
  }
}
