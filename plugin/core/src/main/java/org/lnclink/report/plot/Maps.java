package org.lnclink.report.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedRangeXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import smile.manifold.TSNE;
import smile.math.MathEx;

/** t-SNE maps. The same inputs and seed give the same map. */
public final class Maps {
  /** Smile's t-SNE is exact, so its time grows with the square of this. */
  static final int MOST_POINTS = 800;

  private static final int FEWEST_POINTS = 5;
  private static final int ROUNDS = 20;
  private static final int STEPS_A_ROUND = 25;
  private static final String CAUTION = " Only which points are neighbours has meaning.";

  private record Group(String name, int style, double[][] points) {}

  private Maps() {}

  /** A map for each side. The sides stay apart, since their features need not be comparable. */
  public static Plot embedding(Embedding embedding, long seed, Progress progress) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Side> sides = List.copyOf(embedding.sides().keySet());
    List<List<Group>> panels = new ArrayList<>();
    for (int s = 0; s < sides.size(); s++) {
      Side side = sides.get(s);
      float[][] rows = embedding.vectors(side).rows();
      int[] sample = sample(rows.length, MOST_POINTS, random);
      double[][] distances = new double[sample.length][sample.length];
      addDistances(distances, rows, sample, progress);
      double[][] points =
          place(
              distances,
              random,
              progress.part((double) s / sides.size(), (s + 1.0) / sides.size()));
      panels.add(
          List.of(
              new Group(
                  share(points.length, rows.length, RnaType.noun(embedding.provenance(), side)),
                  side.ordinal(),
                  points)));
    }
    return new Plot(
        "t-SNE map of the " + embedding.kind() + " embedding",
        (sides.size() > 1 ? "Each side is mapped by itself." + CAUTION : CAUTION.strip()),
        sides.size() > 1 ? 440 : 620,
        () -> chart(panels));
  }

  /** Links and as many unknown pairs, each as its two nodes' features side by side. */
  public static Plot pairs(
      Network network, List<Embedding> embeddings, long seed, Progress progress) {
    SplittableRandom random = new SplittableRandom(seed);
    int[] chosen = sample(network.cells().size(), MOST_POINTS / 2, random);
    Cells links = network.cells().filter(cell -> Arrays.binarySearch(chosen, cell) >= 0);
    Cells unknown = Negatives.sample(network, links.size(), random);
    int count = links.size() + unknown.size();
    double[][] distances = new double[count][count];
    for (Embedding embedding : embeddings) {
      embedding
          .sides()
          .forEach(
              (side, vectors) -> {
                int[] nodes = IntStream.concat(nodes(links, side), nodes(unknown, side)).toArray();
                addDistances(distances, vectors.on(network.names(side)), nodes, progress);
              });
    }
    double[][] points = place(distances, random, progress);
    int first = Math.min(links.size(), points.length);
    List<Group> groups =
        List.of(
            new Group(
                share(first, network.cells().size(), "known link"),
                1,
                Arrays.copyOf(points, first)),
            new Group(
                Words.count(points.length - first, "unknown pair"),
                0,
                Arrays.copyOfRange(points, first, points.length)));
    return new Plot(
        "t-SNE map of pairs",
        "Features learned from these links tend to set them apart, which is no test of accuracy.",
        620,
        () -> chart(List.of(groups)));
  }

  private static String share(int shown, int all, String noun) {
    return (shown < all ? Words.format("%,d of ", shown) : "") + Words.count(all, noun);
  }

  private static IntStream nodes(Cells cells, Side side) {
    return IntStream.range(0, cells.size())
        .map(side == Side.LNCRNA ? cells::rowOf : cells::columnOf);
  }

  private static int[] sample(int size, int most, SplittableRandom random) {
    return size <= most
        ? IntStream.range(0, size).toArray()
        : random.ints(0, size).distinct().limit(most).sorted().toArray();
  }

  /** Adds the squared distances between these rows. */
  private static void addDistances(
      double[][] distances, float[][] rows, int[] nodes, Progress progress) {
    Parallel.run(
        nodes.length,
        a -> {
          progress.check();
          float[] one = rows[nodes[a]];
          for (int b = 0; b < a; b++) {
            double sum = MathEx.squaredDistance(one, rows[nodes[b]]);
            distances[a][b] += sum;
            distances[b][a] += sum;
          }
        });
  }

  /** Points in the plane, within ±1, from squared distances; none where there are too few. */
  static double[][] place(double[][] distances, SplittableRandom random, Progress progress) {
    int count = distances.length;
    double mean = Arrays.stream(distances).flatMapToDouble(Arrays::stream).average().orElse(0);
    if (count < FEWEST_POINTS || !(mean > 0)) {
      return new double[0][];
    }
    for (double[] row : distances) {
      Arrays.setAll(row, b -> row[b] / mean);
    }
    TSNE map =
        new TSNE(distances, 2, Math.min(30, (count - 1) / 3.0), Math.max(10, count / 8.0), 0);
    // Smile draws its start from a generator that the whole thread shares, so ours replaces it.
    for (double[] point : map.coordinates) {
      Arrays.setAll(point, axis -> 1e-4 * random.nextDouble(-1, 1));
    }
    for (int round = 0; round < ROUNDS; round++) {
      progress.report((double) round / ROUNDS, "Drawing the t-SNE map");
      map.update(STEPS_A_ROUND);
    }
    double reach =
        Arrays.stream(map.coordinates)
            .flatMapToDouble(Arrays::stream)
            .map(Math::abs)
            .max()
            .orElse(1);
    for (double[] point : map.coordinates) {
      Arrays.setAll(point, axis -> point[axis] / reach);
    }
    return map.coordinates;
  }

  private static JFreeChart chart(List<List<Group>> panels) {
    CombinedRangeXYPlot combined = new CombinedRangeXYPlot(hiddenAxis());
    combined.setGap(12);
    for (List<Group> groups : panels) {
      XYSeriesCollection data = new XYSeriesCollection();
      XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
      renderer.setDrawOutlines(false);
      for (Group group : groups) {
        XYSeries series = new XYSeries(group.name(), false);
        Arrays.stream(group.points()).forEach(point -> series.add(point[0], point[1]));
        Color colour = Style.colour(group.style());
        int s = data.getSeriesCount();
        renderer.setSeriesPaint(s, new Color(colour.getRGB() & 0xb0ffffff, true));
        renderer.setSeriesShape(s, Style.shape(group.style(), 3));
        renderer.setLegendShape(s, Style.shape(group.style(), 5));
        data.addSeries(series);
      }
      XYPlot panel = Style.xy(data, hiddenAxis(), hiddenAxis(), renderer);
      panel.setBackgroundPaint(new Color(0xf7f9fb));
      panel.setDomainGridlinesVisible(false);
      panel.setRangeGridlinesVisible(false);
      panel.setNoDataMessage("Too few distinct points to map.");
      combined.add(panel);
    }
    return Style.chart(combined, true);
  }

  private static NumberAxis hiddenAxis() {
    NumberAxis axis = Style.axis("");
    axis.setVisible(false);
    return axis;
  }
}
