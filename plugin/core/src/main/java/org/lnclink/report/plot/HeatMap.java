package org.lnclink.report.plot;

import java.awt.Color;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.XYSeriesCollection;
import org.lnclink.data.RnaType;
import org.lnclink.data.Similarity;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import smile.clustering.HierarchicalClustering;
import smile.clustering.linkage.UPGMALinkage;

/** A similarity as a picture, with alike names next to each other. */
final class HeatMap {
  /** About one pixel for each name. */
  static final int MOST_NAMES = 1000;

  private static final int MOST_LABELS = 50;

  /** From light to dark, so that it reads without colour. */
  private static final int[] RAMP = {0xfbfcf4, 0xbfe3c6, 0x4fb3c4, 0x1f69ae, 0x0c1f5c};

  private HeatMap() {}

  static Plot of(Similarity similarity, Progress progress) {
    int size = similarity.names().size();
    int shown = Math.min(size, MOST_NAMES);
    int[] sample = IntStream.range(0, shown).map(k -> (int) ((long) k * size / shown)).toArray();
    progress.check();
    int[] order = clustered(similarity.values(), sample);
    progress.check();
    String noun = RnaType.noun(similarity.provenance(), similarity.side());
    return new Plot(
        Words.format("%s similarity of %ss", Words.capital(similarity.view()), noun),
        (shown < size ? Words.format("An even sample of %,d of ", shown) : "")
            + Words.count(size, noun)
            + ", ordered by average-linkage clustering",
        700,
        () -> chart(similarity, order));
  }

  /** The sample in the order of the leaves of its dendrogram. */
  static int[] clustered(float[][] values, int[] sample) {
    int count = sample.length;
    if (count < 3) {
      return sample;
    }
    float greatest = greatest(values, sample);
    double[][] distances = new double[count][count];
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < a; b++) {
        distances[a][b] = greatest - values[sample[a]][sample[b]];
      }
    }
    int[][] merges = HierarchicalClustering.fit(new UPGMALinkage(distances)).tree();
    IntStream.Builder order = IntStream.builder();
    Deque<Integer> open = new ArrayDeque<>();
    open.push(2 * count - 2);
    while (!open.isEmpty()) {
      int node = open.pop();
      if (node < count) {
        order.add(sample[node]);
      } else {
        open.push(merges[node - count][0]);
        open.push(merges[node - count][1]);
      }
    }
    return order.build().toArray();
  }

  private static float greatest(float[][] values, int[] sample) {
    float greatest = 0;
    for (int a : sample) {
      for (int b : sample) {
        greatest = Math.max(greatest, values[a][b]);
      }
    }
    return greatest > 0 ? greatest : 1;
  }

  private static JFreeChart chart(Similarity similarity, int[] order) {
    Ramp ramp = new Ramp(greatest(similarity.values(), order));
    // A viewer of SVG blurs a small image as it enlarges it.
    int cell = MOST_NAMES / Math.max(1, order.length);
    int side = cell * order.length;
    BufferedImage image =
        new BufferedImage(Math.max(1, side), Math.max(1, side), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        image.setRGB(x, y, ramp.rgb(similarity.values()[order[y / cell]][order[x / cell]]));
      }
    }
    NumberAxis across = axis(similarity, order);
    across.setVerticalTickLabels(true);
    NumberAxis down = axis(similarity, order);
    down.setInverted(true);
    XYPlot plot = Style.xy(new XYSeriesCollection(), across, down, Style.lines());
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    plot.setBackgroundImage(image);
    plot.setBackgroundImageAlpha(1);
    JFreeChart chart = Style.chart(plot, false);
    plot.setNoDataMessage(null);
    chart
        .getRenderingHints()
        .put(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    PaintScaleLegend legend = new PaintScaleLegend(ramp, Style.axis("Similarity"));
    legend.setPosition(RectangleEdge.RIGHT);
    legend.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
    legend.setMargin(120, 10, 160, 0);
    legend.setPadding(8, 0, 8, 0);
    legend.setStripWidth(14);
    chart.addSubtitle(legend);
    return chart;
  }

  private static NumberAxis axis(Similarity similarity, int[] order) {
    if (order.length > MOST_LABELS || order.length == 0) {
      NumberAxis axis = Style.axis("");
      axis.setVisible(false);
      return axis;
    }
    String[] labels =
        Arrays.stream(order)
            .mapToObj(node -> Words.shortened(similarity.names().get(node), 28))
            .toArray(String[]::new);
    SymbolAxis axis = Style.plain(new SymbolAxis(null, labels));
    axis.setTickLabelFont(Style.font(labels.length > 25 ? 8 : 11));
    axis.setGridBandsVisible(false);
    axis.setRange(-0.5, labels.length - 0.5);
    return axis;
  }

  private record Ramp(double greatest) implements PaintScale {
    int rgb(double value) {
      double place = Math.max(0, Math.min(1, value / greatest)) * (RAMP.length - 1);
      int low = Math.min((int) place, RAMP.length - 2);
      int rgb = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int from = RAMP[low] >> shift & 255;
        int to = RAMP[low + 1] >> shift & 255;
        rgb |= (int) Math.round(from + (place - low) * (to - from)) << shift;
      }
      return rgb;
    }

    @Override
    public double getLowerBound() {
      return 0;
    }

    @Override
    public double getUpperBound() {
      return greatest;
    }

    @Override
    public Paint getPaint(double value) {
      return new Color(rgb(value));
    }
  }
}
