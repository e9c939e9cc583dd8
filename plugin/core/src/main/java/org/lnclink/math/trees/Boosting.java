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

  private static final int FEWEST_TO_SAMPLE = 30_000;

  private final Binned table;
  private final Options options;
  private final Progress progress;
  private final SplittableRandom random;
  private final NodeRows rows;
  private final Fits fits;
  private final double firstOdds;
  private final double[] gains;
  private final int[] deck;

  /** The fewest drawn rows on either side of a split. */
  private final int fewest;

  private final List<Fits.Cut> cuts = new ArrayList<>();
  private Packing packing;

  private Boosting(
      Binned table,
      boolean[] labels,
      float @Nullable [] weights,
      boolean sampled,
      Options options,
      long seed,
      Progress progress) {
    this.table = table;
    this.options = options;
    this.progress = progress;
    random = new SplittableRandom(seed);
    rows = new NodeRows(table);
    float[] weight = new float[table.rows];
    double positive = 0.5;
    double negative = 0.5;
    for (int row = 0; row < table.rows; row++) {
      weight[row] = weights == null ? 1 : weights[row];
      positive += labels[row] ? weight[row] : 0;
      negative += labels[row] ? 0 : weight[row];
    }
    firstOdds = positive / negative;
    fits =
        sampled
            ? new SampledFits(rows, labels, firstOdds, random)
            : new ExactFits(rows, labels, weight, firstOdds, random);
    fewest = Math.max(1, sampled ? (int) (options.minRows / SampledFits.SURE) : options.minRows);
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
    Boosting boosting = new Boosting(table, labels, weights, false, options, seed, progress);
    return boosting.fit(boosting::growLeafWise);
  }

  /**
   * As {@link #leafWise}, but in a large table each small tree's splits are chosen on a sample of
   * {@link SampledFits}. Outputs still come from all rows.
   */
  public static Trees sampling(
      Binned table, boolean[] labels, Options options, long seed, Progress progress) {
    boolean sampled = table.rows >= FEWEST_TO_SAMPLE && LeafFinder.takes(table, options.size);
    Boosting boosting = new Boosting(table, labels, null, sampled, options, seed, progress);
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
    Boosting boosting = new Boosting(table, labels, weights, false, options, seed, progress);
    return boosting.fit(boosting::growOblivious);
  }

  private Trees fit(BiFunction<Tree.Builder, GrowingNode, List<GrowingNode>> grow) {
    List<Tree> trees = new ArrayList<>();
    for (int t = 0; t < options.trees; t++) {
      progress.report((double) t / options.trees, "Boosting trees");
      Fits.Drawn drawn = fits.draw();
      packing = drawn.packing();
      Tree.Builder tree = new Tree.Builder();
      cuts.clear();
      fits.add(
          grow.apply(tree, GrowingNode.root(rows, drawn.size())),
          cuts,
          (leaf, size, gradients, hessians) -> {
            float output = size < options.minRows ? 0 : step(gradients, hessians);
            tree.output(leaf, output);
            return output;
          });
      trees.add(tree.build());
    }
    return new Trees((float) StrictMath.log(firstOdds), trees, gains);
  }

  private float step(double gradients, double hessians) {
    double newton = gradients / (hessians + Math.max(options.l2, BestCut.LEAST_L2));
    return (float) (options.rate * Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, newton)));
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
      cuts.add(new Fits.Cut(leaves.get(best).id, split.feature, split.bin));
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
