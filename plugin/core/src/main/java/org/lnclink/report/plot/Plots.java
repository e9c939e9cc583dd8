package org.lnclink.report.plot;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Something to look at for each stage, from the value or table that it puts out. */
public final class Plots {
  private static final int MOST_FEATURES = 20;

  private Plots() {}

  public static Plot heatMap(Similarity similarity, Progress progress) {
    return HeatMap.of(similarity, progress);
  }

  /** The columns epoch and loss, as one line, or one for each value of a column side. */
  public static Plot loss(Table curve) {
    boolean sided = curve.indexOf("side") != Names.ABSENT;
    Map<String, XYSeries> lines = new LinkedHashMap<>();
    for (Row row : Rows.of(curve).list()) {
      lines
          .computeIfAbsent(sided ? noun(row.text("side")) : "loss", XYSeries::new)
          .add(row.number("epoch"), row.number("loss"));
    }
    return new Plot(
        "Training loss",
        "On the training data. Accuracy shows only on links that were held out.",
        440,
        () -> {
          XYSeriesCollection data = new XYSeriesCollection();
          lines.values().forEach(data::addSeries);
          XYLineAndShapeRenderer renderer = Style.lines();
          for (int s = 0; s < lines.size(); s++) {
            renderer.setSeriesPaint(s, Style.colour(s));
            renderer.setSeriesStroke(s, Style.stroke(s));
            renderer.setSeriesShapesVisible(s, data.getItemCount(s) == 1);
          }
          ValueAxis loss = lossAxis(data);
          return Style.chart(Style.xy(data, Style.wholeAxis("Epoch"), loss, renderer), sided);
        });
  }

  /** Logarithmic where the first epochs would flatten the rest. */
  private static ValueAxis lossAxis(XYSeriesCollection data) {
    double least = data.getRangeLowerBound(false);
    if (least > 0 && data.getRangeUpperBound(false) > 20 * least) {
      LogAxis axis = Style.plain(new LogAxis("Loss (logarithmic)"));
      axis.setNumberFormatOverride(Style.numbers("0.########"));
      axis.setTickUnit(new NumberTickUnit(1, Style.numbers("0"), 9));
      axis.setMinorTickMarksVisible(true);
      return axis;
    }
    NumberAxis axis = Style.axis("Loss");
    axis.setAutoRangeIncludesZero(true);
    return axis;
  }

  private static String noun(String side) {
    return side.equals("lncrna") ? "lncRNA" : side;
  }

  /** GCN-Attention's weight for each channel, which is one layer of one view. */
  public static Plot viewWeights(Table weights) {
    return bars(
        "View weights",
        "How strongly attention scales each layer of each view. Compare within a side.",
        "Attention weight",
        Rows.of(weights),
        row -> row.text("view") + ", layer " + row.text("layer"),
        row -> Map.entry(noun(row.text("side")), row.number("weight")));
  }

  /** The Link Ranker's leading features, in the head that scores known names. */
  public static Plot featureImportance(Table importance) {
    Rows all = Rows.of(importance);
    Rows head = all.isEmpty() ? all : all.where("head", all.distinct("head").get(0));
    Rows leading =
        new Rows(
            head.stream()
                .sorted(Comparator.comparingDouble(row -> -row.number("importance")))
                .limit(MOST_FEATURES)
                .toList());
    return bars(
        "Feature importance",
        Words.format(
            "The first %d of %d features for %s. Alike features share their credit.",
            leading.list().size(), head.list().size(), String.join("", head.distinct("head"))),
        "Share of the trees' gain",
        leading,
        row -> row.text("feature"),
        row -> Map.entry("importance", row.number("importance")));
  }

  /** The Link Ranker's importance added up by the source of the features, in each head. */
  public static Plot sourceImportance(Table importance) {
    Table.Builder sums = Table.builder(Table.Column.text("source"), Table.Column.number("share"));
    Rows all = Rows.of(importance);
    for (String head : all.distinct("head")) {
      all.where("head", head).stream()
          .collect(
              Collectors.groupingBy(
                  row -> row.text("group"),
                  TreeMap::new,
                  Collectors.summingDouble(row -> row.number("importance"))))
          .entrySet()
          .stream()
          .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
          .forEach(group -> sums.row(head + ": " + group.getKey(), group.getValue()));
    }
    return bars(
        "Importance by source",
        "The shares of each head add up to one.",
        "Share of the trees' gain",
        Rows.of(sums.build()),
        row -> row.text("source"),
        row -> Map.entry("importance", row.number("share")));
  }

  /** The Stacking Ensemble's learners, by their AUC on its inner folds. */
  public static Plot baseLearners(Table scores) {
    return bars(
        "Base learners",
        "On the stack's inner folds. The embeddings have seen these links, so this is no test of"
            + " accuracy.",
        "Inner AUC",
        Rows.of(scores).where(row -> row.has("inner_auc")),
        row -> row.text("learner"),
        row -> Map.entry("AUC", row.number("inner_auc")));
  }

  /**
   * @param values a row's series and value
   */
  private static Plot bars(
      String title,
      String subtitle,
      String axis,
      Rows rows,
      Function<Row, String> label,
      Function<Row, Map.Entry<String, Double>> values) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    Set<List<String>> taken = new HashSet<>();
    for (Row row : rows.list()) {
      Map.Entry<String, Double> value = values.apply(row);
      String name = label.apply(row);
      for (int n = 2; !taken.add(List.of(value.getKey(), name)); n++) {
        name = label.apply(row) + " (" + n + ")";
      }
      data.addValue(value.getValue(), value.getKey(), name);
    }
    int height = 170 + data.getColumnCount() * (6 + 17 * data.getRowCount());
    return new Plot(title, subtitle, height, () -> barChart(data, axis));
  }

  private static JFreeChart barChart(DefaultCategoryDataset data, String label) {
    BarRenderer renderer = new BarRenderer();
    renderer.setBarPainter(new StandardBarPainter());
    renderer.setShadowVisible(false);
    renderer.setItemMargin(0.04);
    for (int s = 0; s < data.getRowCount(); s++) {
      renderer.setSeriesPaint(s, Style.colour(s == 1 ? 4 : s));
    }
    renderer.setDefaultItemLabelGenerator(
        new StandardCategoryItemLabelGenerator(
            data.getRowCount() > 1 ? "{2}  {0}" : "{2}", Style.numbers("0.000")));
    renderer.setDefaultItemLabelsVisible(true);
    renderer.setDefaultItemLabelFont(Style.font(11));
    renderer.setDefaultItemLabelPaint(Style.SOFT);
    renderer.setDefaultPositiveItemLabelPosition(
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    CategoryAxis names = Style.plain(new CategoryAxis());
    names.setTickLabelPaint(Style.INK);
    names.setMaximumCategoryLabelWidthRatio(0.55f);
    names.setLowerMargin(0.01);
    names.setUpperMargin(0.01);
    NumberAxis values = Style.axis(label);
    values.setAutoRangeIncludesZero(true);
    values.setUpperMargin(0.2);
    CategoryPlot plot = Style.categories(data, names, values, renderer);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    return Style.chart(plot, false);
  }

  /** A bar of each count at its whole number. */
  public static Plot counts(
      String title, String subtitle, String x, String y, Map<Integer, Long> counts) {
    return new Plot(
        title,
        subtitle,
        400,
        () -> {
          XYSeries series = new XYSeries(y);
          counts.forEach(series::add);
          XYBarRenderer renderer = new XYBarRenderer(0.15);
          renderer.setBarPainter(new StandardXYBarPainter());
          renderer.setShadowVisible(false);
          renderer.setSeriesPaint(0, Style.colour(0));
          NumberAxis heights = Style.wholeAxis(y);
          heights.setAutoRangeIncludesZero(true);
          XYSeriesCollection data = new XYSeriesCollection(series);
          NumberAxis across = Style.wholeAxis(x);
          across.setLowerMargin(0.01);
          across.setUpperMargin(0.01);
          return Style.chart(Style.xy(data, across, heights, renderer), false);
        });
  }

  /** The share of all links that the most linked names hold. */
  public static Plot concentration(Network network) {
    return new Plot(
        "How unevenly links are spread",
        "The steeper the start, the more a ranking can gain from popularity alone",
        400,
        () -> {
          XYSeriesCollection data = new XYSeriesCollection();
          XYLineAndShapeRenderer renderer = Style.lines();
          for (Side side : Side.values()) {
            int[] degrees =
                Arrays.stream(network.cells().neighbours(side))
                    .mapToInt(n -> n.length)
                    .sorted()
                    .toArray();
            XYSeries series = new XYSeries(RnaType.noun(network, side) + "s", false);
            series.add(0, 0);
            double held = 0;
            for (int k = 1; k <= degrees.length; k++) {
              held += degrees[degrees.length - k];
              series.add(
                  100.0 * k / degrees.length, 100 * held / Math.max(1, network.cells().size()));
            }
            data.addSeries(series);
            renderer.setSeriesPaint(side.ordinal(), Style.colour(side.ordinal()));
            renderer.setSeriesStroke(side.ordinal(), Style.stroke(side.ordinal()));
          }
          return Style.chart(
              Style.xy(
                  data,
                  Style.axis("Names, most linked first (%)"),
                  Style.axis("Links (%)"),
                  renderer),
              true);
        });
  }
}
