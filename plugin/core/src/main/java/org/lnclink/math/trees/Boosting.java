package org.lnclink.math.trees;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.Progress;

/**
 * Gradient boosting of the logistic loss with Newton steps. Splits are chosen on gradients rounded
 * at random to fit {@link Packing}; outputs come from the exact ones.
 */
public final class Boosting {
  /**
   * @param size the most leaves of a leaf-wise tree, or the depth of an oblivious one
   * @param minRows the fewest rows in a leaf; an oblivious tree gives a smaller leaf no output
   * @param l2 the penalty on a leaf's output
   * @param featureShare the share of the features that is drawn for each split
   */
  public record Options(
      int trees, double rate, int size, int minRows, double l2, double featureShare) {}

  /** The longest Newton step, which only a leaf with no penalty and no curvature would exceed. */
  private static final double LONGEST_STEP = 10;

  private static final double GREATEST_ODDS = 1e100;

  private static final int FEWEST_TO_SAMPLE = 30_000;

  /** A row is drawn for sure if its gradient is so many times the mean size. */
  private static final double SURE = 3;

  private final Binned table;
  private final Options options;
  private final Progress progress;
  private final SplittableRandom random;
  private final NodeRows rows;
  private final float[] target;
  private final float[] weight;
  private final double[] odds;
  private final float[] gradient;
  private final float[] hessian;
  private final double[] gains;
  private final int[] deck;
  private Packing packing;
  private boolean sampled;

  /** The splits of the growing tree, as its node, feature and bin. */
  private final List<int[]> cuts = new ArrayList<>();

  private Boosting(
      Binned table,
      boolean[] labels,
      float @Nullable [] weights,
      Options options,
      long seed,
      Progress progress) {
    this.table = table;
    this.options = options;
    this.progress = progress;
    random = new SplittableRandom(seed);
    rows = new NodeRows(table);
    target = new float[table.rows];
    weight = new float[table.rows];
    for (int row = 0; row < table.rows; row++) {
      target[row] = labels[row] ? 1 : 0;
      weight[row] = weights == null ? 1 : weights[row];
    }
    odds = new double[table.rows];
    gradient = new float[table.rows];
    hessian = new float[table.rows];
    gains = new double[table.features()];
    deck = IntStream.range(0, table.features()).toArray();
    packing = Packing.whole(table.rows);
  }

  /** Boosts trees that always split the leaf with the greatest gain. */
  public static Trees leafWise(
      Binned table,
      boolean[] labels,
      float @Nullable [] weights,
      Options options,
      long seed,
      Progress progress) {
    Boosting boosting = new Boosting(table, labels, weights, options, seed, progress);
    return boosting.fit(boosting::growLeafWise);
  }

  /**
   * As {@link #leafWise}, but in a large table each tree's splits are chosen on a sample. A row is
   * drawn with chance q = min(1, |gradient| / limit) and counts 1 / q, so sums stay unbiased while
   * the many rows that are already right cost nothing. Outputs still come from all rows.
   */
  public static Trees sampling(
      Binned table, boolean[] labels, Options options, long seed, Progress progress) {
    Boosting boosting = new Boosting(table, labels, null, options, seed, progress);
    boosting.sampled = table.rows >= FEWEST_TO_SAMPLE;
    return boosting.fit(boosting::growLeafWise);
  }

  /** Boosts oblivious trees, in which all nodes of a level make the same test. */
  public static Trees oblivious(
      Binned table,
      boolean[] labels,
      float @Nullable [] weights,
      Options options,
      long seed,
      Progress progress) {
    Boosting boosting = new Boosting(table, labels, weights, options, seed, progress);
    return boosting.fit(boosting::growOblivious);
  }

  private Trees fit(BiFunction<Tree.Builder, GrowingNode, List<GrowingNode>> grow) {
    double positive = 0.5;
    double negative = 0.5;
    for (int row = 0; row < table.rows; row++) {
      positive += weight[row] * target[row];
      negative += weight[row] * (1 - target[row]);
    }
    Arrays.fill(odds, positive / negative);
    List<Tree> trees = new ArrayList<>();
    for (int t = 0; t < options.trees; t++) {
      progress.report((double) t / options.trees, "Boosting trees");
      double sizes = differentiate();
      int size = sampled ? sample(SURE * sizes / table.rows) : pack();
      Tree.Builder tree = new Tree.Builder();
      cuts.clear();
      List<GrowingNode> leaves = grow.apply(tree, GrowingNode.root(rows, size));
      int[][] ranges = sampled ? route() : null;
      for (GrowingNode leaf : leaves) {
        tree.output(
            leaf.id,
            ranges == null
                ? step(leaf.from, leaf.to)
                : step(ranges[leaf.id][0], ranges[leaf.id][1]));
      }
      trees.add(tree.build());
    }
    return new Trees((float) StrictMath.log(positive / negative), trees, gains);
  }

  /** Returns the sum of the gradients' sizes. */
  private double differentiate() {
    double absoluteGradients = 0;
    double hessians = 0;
    for (int row = 0; row < odds.length; row++) {
      double against = 1 / (1 + odds[row]);
      double chance = odds[row] * against;
      gradient[row] = (float) (weight[row] * (target[row] - chance));
      hessian[row] = (float) (weight[row] * chance * against);
      absoluteGradients += Math.abs(gradient[row]);
      hessians += hessian[row];
    }
    packing = Packing.fitting(table.rows, absoluteGradients, hessians);
    return absoluteGradients;
  }

  /**
   * Puts a sample first in the order, by steps of equal length through the chances, and returns its
   * size.
   */
  private int sample(double limit) {
    float perGradient = (float) (1 / limit);
    float sum = random.nextFloat();
    int size = 0;
    for (int row = 0; row < odds.length; row++) {
      float chance = Math.abs(gradient[row]) * perGradient;
      sum += chance < 1 ? chance : 1;
      int drawn = (int) sum;
      sum -= drawn;
      rows.order[size] = row;
      size += Math.min(1, drawn);
    }
    double absoluteGradients = 0;
    double hessians = 0;
    for (int k = 0; k < size; k++) {
      int row = rows.order[k];
      double times = Math.max(1, limit / Math.abs(gradient[row]));
      absoluteGradients += times * Math.abs(gradient[row]);
      hessians += times * hessian[row];
    }
    packing = Packing.fitting(table.rows, absoluteGradients, hessians);
    for (int k = 0; k < size; k++) {
      int row = rows.order[k];
      double times = Math.max(1, limit / Math.abs(gradient[row]));
      rows.packed[row] =
          packing.row(
              Math.round(times * gradient[row] / packing.gradientUnit()),
              Math.round(times * hessian[row] / packing.hessianUnit()));
    }
    return size;
  }

  /** Sends all rows down the tree, and returns each node's range of them. */
  private int[][] route() {
    Arrays.setAll(rows.order, k -> k);
    int[][] ranges = new int[1 + 2 * cuts.size()][];
    ranges[0] = new int[] {0, table.rows};
    for (int c = 0; c < cuts.size(); c++) {
      int[] cut = cuts.get(c);
      int[] range = ranges[cut[0]];
      int middle = rows.partition(range[0], range[1], cut[1], cut[2]);
      ranges[1 + 2 * c] = new int[] {range[0], middle};
      ranges[2 + 2 * c] = new int[] {middle, range[1]};
    }
    return ranges;
  }

  /** Takes every row, and rounds up or down by chance, so that sums are unbiased. */
  private int pack() {
    Arrays.setAll(rows.order, k -> k);
    double perGradient = 0x1p16 / packing.gradientUnit();
    double perHessian = 0x1p16 / packing.hessianUnit();
    long state = random.nextLong();
    for (int row = 0; row < odds.length; row++) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      long chance = state >>> 48;
      rows.packed[row] =
          packing.row(
              (long) (gradient[row] * perGradient) + chance >> 16,
              (long) (hessian[row] * perHessian) + chance >> 16);
    }
    return table.rows;
  }

  /** A leaf's output, which is also applied to its rows. */
  private float step(int from, int to) {
    if (to - from < options.minRows) {
      return 0;
    }
    double gradients = 0;
    double hessians = Math.max(options.l2, BestCut.LEAST_L2);
    for (int k = from; k < to; k++) {
      gradients += gradient[rows.order[k]];
      hessians += hessian[rows.order[k]];
    }
    double newton = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, gradients / hessians));
    float output = (float) (options.rate * newton);
    double factor = StrictMath.exp(output);
    for (int k = from; k < to; k++) {
      double changed = odds[rows.order[k]] * factor;
      odds[rows.order[k]] = changed < GREATEST_ODDS ? changed : GREATEST_ODDS;
    }
    return output;
  }

  private int[] drawFeatures() {
    int count = (int) Math.max(1, Math.min(deck.length, options.featureShare * deck.length + 0.5));
    for (int k = 0; k < count; k++) {
      Forests.draw(deck, k, random);
    }
    int[] drawn = Arrays.copyOf(deck, count);
    Arrays.sort(drawn);
    return drawn;
  }

  private List<GrowingNode> growLeafWise(Tree.Builder tree, GrowingNode root) {
    List<GrowingNode> leaves = new ArrayList<>(List.of(root));
    List<BestCut> splits = new ArrayList<>(List.of(bestSplit(root)));
    while (leaves.size() < options.size) {
      progress.check();
      int best = 0;
      for (int k = 1; k < splits.size(); k++) {
        best = splits.get(k).gain() > splits.get(best).gain() ? k : best;
      }
      BestCut split = splits.remove(best);
      if (split.gain() <= 0) {
        break;
      }
      gains[split.feature] += split.gain() / 2;
      cuts.add(new int[] {leaves.get(best).id, split.feature, split.bin});
      GrowingNode[] children = leaves.remove(best).split(tree, split.feature, split.bin);
      leaves.addAll(List.of(children));
      if (leaves.size() < options.size) {
        splits.add(bestSplit(children[0]));
        splits.add(bestSplit(children[1]));
      }
    }
    return leaves;
  }

  private BestCut bestSplit(GrowingNode node) {
    int fewest = Math.max(1, sampled ? (int) (options.minRows / SURE) : options.minRows);
    BestCut split = new BestCut(packing, fewest, options.l2, node.total);
    if (node.size() >= 2L * fewest) {
      int[] features = drawFeatures();
      long[][] histograms = node.histograms(features);
      for (int feature : features) {
        split.scan(feature, histograms[feature], histograms[feature].length);
      }
    }
    return split;
  }

  private List<GrowingNode> growOblivious(Tree.Builder tree, GrowingNode root) {
    double l2 = Math.max(options.l2, BestCut.LEAST_L2);
    List<GrowingNode> level = List.of(root);
    for (int depth = 0; depth < options.size; depth++) {
      int[] features = drawFeatures();
      double[][] gainOfCut = new double[features.length][];
      Arrays.setAll(gainOfCut, f -> new double[table.edges[features[f]].length]);
      for (GrowingNode node : level) {
        progress.check();
        long[][] histograms = node.histograms(features);
        for (int f = 0; f < features.length; f++) {
          addGains(histograms[features[f]], node.total, l2, gainOfCut[f]);
        }
      }
      double best = 0;
      int feature = Tree.LEAF;
      int bin = 0;
      for (int f = 0; f < features.length; f++) {
        for (int b = 0; b < gainOfCut[f].length; b++) {
          if (gainOfCut[f][b] > best) {
            best = gainOfCut[f][b];
            feature = features[f];
            bin = b;
          }
        }
      }
      if (feature == Tree.LEAF) {
        break;
      }
      gains[feature] += best / 2;
      List<GrowingNode> next = new ArrayList<>();
      for (GrowingNode node : level) {
        next.addAll(List.of(node.split(tree, feature, bin)));
      }
      level = next;
    }
    return level;
  }

  private void addGains(long[] histogram, long total, double l2, double[] gainOfCut) {
    double unsplit = packing.merit(total, l2);
    long left = 0;
    for (int b = 0; b < gainOfCut.length && left != total; b++) {
      left += histogram[b];
      gainOfCut[b] += packing.merit(left, total - left, l2) - unsplit;
    }
  }
}
