package org.lnclink.report.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.CombinedDomainCategoryPlot;
import org.jfree.chart.plot.CombinedRangeXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.LineAndShapeRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.xy.XIntervalSeries;
import org.jfree.data.xy.XIntervalSeriesCollection;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Words;

/** The plots of an evaluation's tables. Whatever came from the published protocol is marked. */
public final class EvaluationPlots {
  private static final String ROC = "roc";
  private static final String PRECISION_RECALL = "precision-recall";
  private static final String WITHOUT_IMPLIED = " without implied links";
  private static final String ALL = "all";
  private static final String SAMPLED = "sampled";

  /** Ends the name of a set of pairs that leaves implied links out. */
  private static final String SPECIFIC = "-specific";

  private static final int MOST_FOLD_LABELS = 25;

  private EvaluationPlots() {}

  /**
   * The mean ROC curve of each model: on all pairs if every model has one, else on the sample; and
   * without implied links if they were looked for.
   */
  public static Plot roc(Table curves) {
    return curve(Rows.of(curves), ROC, widest(Rows.of(curves)));
  }

  /** The mean precision–recall curve of each model, on the same pairs as {@link #roc}. */
  public static Plot precisionRecall(Table curves) {
    return curve(Rows.of(curves), PRECISION_RECALL, widest(Rows.of(curves)));
  }

  /** Both kinds of curve without implied links, or nothing where they were not looked for. */
  public static List<Plot> curvesWithoutImplied(Table curves) {
    return curves(Rows.of(curves), SPECIFIC);
  }

  /** Both kinds of curve, on each set of pairs that has any. */
  public static List<Plot> curves(Table curves) {
    return curves(Rows.of(curves), "");
  }

  private static List<Plot> curves(Rows rows, String suffix) {
    List<Plot> plots = new ArrayList<>();
    for (String pairs : List.of(ALL + suffix, SAMPLED + suffix)) {
      if (!rows.where("pairs", pairs).isEmpty()) {
        plots.add(curve(rows, ROC, pairs));
        plots.add(curve(rows, PRECISION_RECALL, pairs));
      }
    }
    return plots;
  }

  private static String widest(Rows rows) {
    int models = entrants(rows).size();
    return Stream.of(ALL + SPECIFIC, SAMPLED + SPECIFIC, ALL, SAMPLED)
        .filter(pairs -> entrants(rows.where("pairs", pairs)).size() == models)
        .findFirst()
        .orElse(ALL);
  }

  public static boolean isLeaky(Row row) {
    return row.text("protocol").equals(Evaluation.LEAKY);
  }

  /** A model under one protocol, as legends and tables name it. */
  public static String entrant(Row row) {
    return row.text("model") + (isLeaky(row) ? " (leaky)" : "");
  }

  /** The entrants in order, the degree product last, so that each keeps its colour. */
  public static List<String> entrants(Rows rows) {
    return rows.stream()
        .map(EvaluationPlots::entrant)
        .distinct()
        .sorted((a, b) -> Boolean.compare(isDegree(a), isDegree(b)))
        .toList();
  }

  static boolean isDegree(String entrant) {
    return entrant.equals(DegreeProduct.NAME) || entrant.equals(DegreeProduct.NAME + " (leaky)");
  }

  private static Color colour(List<String> entrants, int series) {
    return isDegree(entrants.get(series)) ? Style.INK : Style.colour(series);
  }

  private static String marked(String title, boolean specific, Rows rows) {
    return title
        + (specific ? WITHOUT_IMPLIED : "")
        + (rows.stream().anyMatch(EvaluationPlots::isLeaky) ? " (LEAKY: published protocol)" : "");
  }

  /** A metric's name where the heading above it says whether implied links count. */
  public static String shortTitle(Metric metric) {
    return metric.title().replace(WITHOUT_IMPLIED, "");
  }

  private static Plot curve(Rows all, String kind, String pairs) {
    Rows rows = all.where("curve", kind).where("pairs", pairs);
    int folds = rows.distinct("fold").size();
    return new Plot(
        marked(kind.equals(ROC) ? "ROC" : "Precision–recall", pairs.endsWith(SPECIFIC), rows),
        (pairs.startsWith(ALL)
                ? "Hidden links against all unknown pairs"
                : "Hidden links against sampled unknown pairs")
            + (folds > 1 ? ", mean of " + folds + " folds" : ""),
        520,
        () -> curveChart(rows, entrants(all), kind.equals(ROC)));
  }

  private static JFreeChart curveChart(Rows rows, List<String> entrants, boolean roc) {
    XYSeriesCollection data = new XYSeriesCollection();
    XYLineAndShapeRenderer renderer = Style.lines();
    for (int s = 0; s < entrants.size(); s++) {
      String entrant = entrants.get(s);
      Map<Double, Double> mean =
          rows.stream()
              .filter(row -> entrant(row).equals(entrant) && row.has("y"))
              .collect(
                  Collectors.groupingBy(
                      row -> row.number("x"),
                      TreeMap::new,
                      Collectors.averagingDouble(row -> row.number("y"))));
      XYSeries series = new XYSeries(entrant, false);
      if (roc && !mean.isEmpty()) {
        series.add(0, 0);
      }
      mean.forEach(series::add);
      data.addSeries(series);
      renderer.setSeriesVisibleInLegend(s, !mean.isEmpty());
      renderer.setSeriesPaint(s, colour(entrants, s));
      renderer.setSeriesStroke(
          s, isDegree(entrant) ? Style.dashed(2.2f, 2.2f, 2.6f) : Style.stroke(s));
    }
    XYPlot plot =
        Style.xy(
            data,
            unitAxis(roc ? "False-positive rate" : "Recall"),
            unitAxis(roc ? "True-positive rate" : "Precision"),
            renderer);
    if (roc) {
      plot.addAnnotation(new XYLineAnnotation(0, 0, 1, 1, Style.dashed(1, 4, 4), Color.LIGHT_GRAY));
    }
    return Style.chart(plot, true);
  }

  private static NumberAxis unitAxis(String label) {
    NumberAxis axis = Style.axis(label);
    axis.setRange(-0.01, 1.01);
    axis.setTickUnit(new NumberTickUnit(0.2));
    return axis;
  }

  /** The rows of single folds, without the mean and sd rows of a summary. */
  public static Rows foldRows(Table metrics) {
    return Rows.of(metrics).where(row -> !List.of("mean", "sd").contains(row.text("fold")));
  }

  /** The first row of each fold, for what all its models share. */
  public static Rows oncePerFold(Rows rows) {
    Set<String> seen = new HashSet<>();
    return rows.where(row -> seen.add(row.text("fold")));
  }

  /** The last years, or the last PubMed ids, of training; empty text unless split by time. */
  public static String cutoffs(Rows rows) {
    List<String> ids = rows.distinct("until_pubmed_id");
    return ids.isEmpty()
        ? String.join(", ", rows.distinct("until"))
        : "PubMed id " + String.join(", ", ids);
  }

  /**
   * Of the leading metrics, AUC, all-pairs AUPR and recall@10; or AUC and AUPR for sampled pairs.
   */
  private static List<Metric> panels(Summary summary) {
    List<Metric> leading = summary.leading();
    boolean complete =
        foldRows(summary.metrics()).stream().allMatch(row -> row.has(Metric.AUPR_ALL.column()));
    return (complete
            ? Stream.of(Metric.AUC, Metric.AUPR_ALL, Metric.RECALL_AT_10)
            : Stream.of(Metric.AUC, Metric.AUPR))
        .map(metric -> leading.get(Metric.HEADLINE.indexOf(metric)))
        .toList();
  }

  /** Each model's mean with its confidence interval. */
  public static Plot means(Summary summary) {
    Rows rows = Rows.of(summary.means());
    List<Metric> panels = panels(summary);
    double level = summary.provenance().settings(SummarySettings.class).orElseThrow().confidence();
    return new Plot(
        marked("Means", !summary.leading().equals(Metric.HEADLINE), rows),
        "With " + Words.percent(level) + " confidence intervals. Each panel has its own range.",
        130 + 34 * entrants(rows).size(),
        () -> meansChart(rows, panels));
  }

  private static JFreeChart meansChart(Rows rows, List<Metric> panels) {
    List<String> entrants = entrants(rows);
    SymbolAxis names =
        Style.plain(
            new SymbolAxis(
                null,
                entrants.stream().map(name -> Words.shortened(name, 36)).toArray(String[]::new)));
    names.setGridBandsVisible(false);
    names.setInverted(true);
    names.setTickLabelPaint(Style.INK);
    CombinedRangeXYPlot combined = new CombinedRangeXYPlot(names);
    combined.setGap(22);
    for (Metric metric : panels) {
      XIntervalSeriesCollection data = new XIntervalSeriesCollection();
      XYErrorRenderer renderer = new XYErrorRenderer();
      renderer.setDrawYError(false);
      renderer.setErrorStroke(new BasicStroke(1.8f));
      for (Row row : rows.where("metric", metric.column()).list()) {
        int s = entrants.indexOf(entrant(row));
        double mean = row.number("mean");
        XIntervalSeries series = new XIntervalSeries(entrant(row));
        series.add(
            mean,
            row.has("low") ? row.number("low") : mean,
            row.has("high") ? row.number("high") : mean,
            s);
        renderer.setSeriesPaint(data.getSeriesCount(), colour(entrants, s));
        renderer.setSeriesShape(data.getSeriesCount(), Style.shape(0, 4.5f));
        data.addSeries(series);
      }
      NumberAxis values = Style.axis(shortTitle(metric));
      values.setAutoRangeMinimumSize(0.02);
      // The axis spaces its ticks by the width of its bounds as text.
      values.setNumberFormatOverride(Style.numbers("0.###"));
      values.setUpperMargin(0.1);
      values.setLowerMargin(0.1);
      XYPlot panel = Style.xy(data, values, new NumberAxis(), renderer);
      panel.setBackgroundPaint(new Color(0xf7f9fb));
      combined.add(panel);
    }
    names.setRange(-0.5, entrants.size() - 0.5);
    return Style.chart(combined, false);
  }

  /** Each model's figures in each fold, side by side. */
  public static Plot perFold(Summary summary) {
    Rows rows = foldRows(summary.metrics());
    List<Metric> panels = panels(summary);
    return new Plot(
        marked("Fold by fold", !summary.leading().equals(Metric.HEADLINE), rows),
        "The models of one fold share its test. The axes do not start at zero.",
        140 + 150 * panels.size(),
        () -> foldChart(rows, panels));
  }

  private static JFreeChart foldChart(Rows rows, List<Metric> panels) {
    List<String> entrants = entrants(rows);
    List<String> folds = rows.distinct("fold");
    CategoryAxis axis = Style.plain(new CategoryAxis("Fold"));
    axis.setTickLabelsVisible(folds.size() <= MOST_FOLD_LABELS);
    axis.setCategoryMargin(0.55);
    CombinedDomainCategoryPlot combined = new CombinedDomainCategoryPlot(axis);
    combined.setGap(18);
    for (Metric metric : panels) {
      DefaultCategoryDataset data = new DefaultCategoryDataset();
      entrants.forEach(entrant -> folds.forEach(fold -> data.addValue(null, entrant, fold)));
      rows.stream()
          .filter(row -> row.has(metric.column()))
          .forEach(
              row -> data.setValue(row.number(metric.column()), entrant(row), row.text("fold")));
      LineAndShapeRenderer renderer = new LineAndShapeRenderer(false, true);
      renderer.setUseSeriesOffset(true);
      renderer.setDefaultSeriesVisibleInLegend(metric == panels.get(0));
      float radius = folds.size() <= MOST_FOLD_LABELS ? 4.5f : 2.5f;
      for (int s = 0; s < entrants.size(); s++) {
        renderer.setSeriesPaint(s, colour(entrants, s));
        renderer.setSeriesShape(
            s,
            isDegree(entrants.get(s))
                ? ShapeUtils.createDiagonalCross(0.8f * radius, 0.6f)
                : Style.shape(s, radius));
      }
      NumberAxis values = Style.axis(shortTitle(metric));
      values.setAutoRangeMinimumSize(0.02);
      values.setUpperMargin(0.12);
      values.setLowerMargin(0.12);
      CategoryPlot panel = Style.categories(data, new CategoryAxis(), values, renderer);
      panel.setBackgroundPaint(new Color(0xf7f9fb));
      combined.add(panel);
    }
    return Style.chart(combined, true);
  }
}
