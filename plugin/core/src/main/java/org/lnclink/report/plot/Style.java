package org.lnclink.report.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.CategoryItemRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.xy.XYDataset;

/** The one look of all plots. No series is told from another by colour alone. */
final class Style {
  static final Color INK = new Color(0x1c2530);
  static final Color SOFT = new Color(0x566271);
  static final Color GRID = new Color(0xe3e7ec);

  /** Okabe and Ito's colours, which stay apart under colour blindness. */
  private static final int[] COLOURS = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};

  private static final float[][] DASHES = {{1, 0}, {10, 4}, {12, 3, 2, 3}, {5, 3}, {16, 5}};

  private Style() {}

  static Font font(int size) {
    return new Font(Font.SANS_SERIF, Font.PLAIN, size);
  }

  static Color colour(int series) {
    return new Color(COLOURS[series % COLOURS.length]);
  }

  static Stroke stroke(int series) {
    return series == 0 ? new BasicStroke(2.2f) : dashed(2.2f, DASHES[series % DASHES.length]);
  }

  static Stroke dashed(float width, float... dashes) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  static Shape shape(int series, float radius) {
    return switch (series % 5) {
      case 0 -> new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius);
      case 1 -> ShapeUtils.createUpTriangle(1.1f * radius);
      case 2 -> new Rectangle2D.Float(-0.9f * radius, -0.9f * radius, 1.8f * radius, 1.8f * radius);
      case 3 -> ShapeUtils.createDiamond(1.2f * radius);
      default -> ShapeUtils.createDownTriangle(1.1f * radius);
    };
  }

  static NumberFormat numbers(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  static NumberAxis axis(String label) {
    NumberAxis axis = plain(new NumberAxis(label));
    axis.setAutoRangeIncludesZero(false);
    axis.setNumberFormatOverride(numbers("0.######"));
    return axis;
  }

  static NumberAxis wholeAxis(String label) {
    NumberAxis axis = axis(label);
    axis.setStandardTickUnits(new NumberTickUnitSource(true));
    return axis;
  }

  static <A extends Axis> A plain(A axis) {
    axis.setLabelFont(font(14));
    axis.setLabelPaint(INK);
    axis.setTickLabelFont(font(12));
    axis.setTickLabelPaint(SOFT);
    axis.setAxisLinePaint(SOFT);
    axis.setTickMarkPaint(SOFT);
    return axis;
  }

  static XYLineAndShapeRenderer lines() {
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setLegendLine(new Line2D.Double(-16, 0, 16, 0));
    return renderer;
  }

  static XYPlot xy(XYDataset data, ValueAxis x, ValueAxis y, XYItemRenderer renderer) {
    XYPlot plot = new XYPlot(data, x, y, renderer);
    plot.setOutlineVisible(false);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(GRID);
    plot.setDomainGridlineStroke(new BasicStroke(1));
    plot.setRangeGridlinePaint(GRID);
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  static CategoryPlot categories(
      CategoryDataset data, CategoryAxis names, ValueAxis values, CategoryItemRenderer renderer) {
    CategoryPlot plot = new CategoryPlot(data, names, values, renderer);
    plot.setOutlineVisible(false);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setRangeGridlinePaint(GRID);
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  static JFreeChart chart(org.jfree.chart.plot.Plot plot, boolean legend) {
    plot.setNoDataMessage("There is nothing to draw.");
    return new JFreeChart(null, font(12), plot, legend);
  }

  static JFreeChart finish(JFreeChart chart, String title, String subtitle) {
    chart.setBackgroundPaint(Color.WHITE);
    chart.setPadding(new RectangleInsets(8, 8, 6, 14));
    chart.setTextAntiAlias(true);
    chart
        .getRenderingHints()
        .put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    chart.setTitle(text(title, font(17).deriveFont(Font.BOLD), INK, 2));
    chart.addSubtitle(0, text(subtitle, font(13), SOFT, 8));
    if (chart.getLegend() != null) {
      chart.getLegend().setItemFont(font(13));
      chart.getLegend().setItemPaint(INK);
      chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 16));
    }
    return chart;
  }

  private static TextTitle text(String text, Font font, Color colour, int below) {
    TextTitle title = new TextTitle(text, font);
    title.setPaint(colour);
    title.setHorizontalAlignment(HorizontalAlignment.LEFT);
    title.setTextAlignment(HorizontalAlignment.LEFT);
    title.setPadding(0, 4, below, 0);
    return title;
  }
}
