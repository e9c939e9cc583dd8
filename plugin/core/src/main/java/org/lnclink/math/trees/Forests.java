package org.lnclink.math.trees;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Random forests and extra trees, split by Gini impurity. They score the mean share of positives.
 */
public final class Forests {
  /**
   * @param features the number of features that are tried at each split
   * @param minRows the fewest distinct rows in a leaf
   * @param shrinkage draws a leaf towards its ancestors: a split of this many rows counts half
   */
  public record Options(int trees, int features, int minRows, double shrinkage) {}

  /** The most rows whose three whole sums fit one long. */
  public static final int MOST_ROWS = (1 << 21) - 1;

  private static final int TREES_A_TASK = 4;

  /** Keeps the recursion within any thread's stack. */
  private static final int DEEPEST = 500;

  /** Below this many items it is quicker to note the bins in use than to scan them all. */
  private static final int FEW_ITEMS = 128;

  private final Binned table;
  private final Options options;
  private final boolean extra;
  private final SplittableRandom random;
  private final Progress progress;
  private final NodeRows rows;
  private final Packing packing;
  private final BestCut split;
  private final int[] deck;
  private final double[] gains;
  private final long[] histogram = new long[Binned.MOST_BINS];
  private final long[] inUse = new long[Binned.MOST_BINS / Long.SIZE];

  private Forests(Binned table, Options options, boolean extra, long seed, Progress progress) {
    this.table = table;
    this.options = options;
    this.extra = extra;
    this.progress = progress;
    random = new SplittableRandom(seed);
    rows = new NodeRows(table);
    packing = Packing.whole(table.rows);
    split = new BestCut(packing, options.minRows, 0, 0);
    deck = IntStream.range(0, table.features()).toArray();
    gains = new double[table.features()];
  }

  /** Breiman's forest: each tree takes a bootstrap sample, and the best cut of each feature. */
  public static Trees random(
      Binned table, boolean[] labels, Options options, long seed, Progress progress) {
    return fit(table, labels, options, false, seed, progress);
  }

  /** Extremely randomised trees: each takes all rows, and one random cut of each feature. */
  public static Trees extra(
      Binned table, boolean[] labels, Options options, long seed, Progress progress) {
    return fit(table, labels, options, true, seed, progress);
  }

  private static Trees fit(
      Binned table,
      boolean[] labels,
      Options options,
      boolean extra,
      long seed,
      Progress progress) {
    if (table.rows > MOST_ROWS) {
      throw InputException.of(
          "A forest takes at most %d rows, and there are %d. Take fewer negatives.",
          MOST_ROWS, table.rows);
    }
    int tasks = (options.trees + TREES_A_TASK - 1) / TREES_A_TASK;
    long[] seeds = new SplittableRandom(seed).longs(tasks).toArray();
    Tree[] trees = new Tree[options.trees];
    double[][] gains = new double[tasks][];
    Parallel.blocks(
        options.trees,
        TREES_A_TASK,
        (from, to) -> {
          int task = from / TREES_A_TASK;
          Forests grower = new Forests(table, options, extra, seeds[task], progress);
          for (int t = from; t < to; t++) {
            trees[t] = grower.grow(labels);
          }
          gains[task] = grower.gains;
        });
    double[] total = new double[table.features()];
    for (double[] ofTask : gains) {
      Arrays.setAll(total, feature -> total[feature] + ofTask[feature]);
    }
    return new Trees(0, List.of(trees), total);
  }

  /** Swaps a random card from position k on into position k, and returns it. */
  static int draw(int[] deck, int k, SplittableRandom random) {
    int other = k + (int) ((random.nextLong() >>> 32) * (deck.length - k) >>> 32);
    int card = deck[other];
    deck[other] = deck[k];
    deck[k] = card;
    return card;
  }

  private Tree grow(boolean[] labels) {
    int[] times = new int[table.rows];
    for (int k = 0; k < table.rows; k++) {
      times[extra ? k : random.nextInt(table.rows)]++;
    }
    int size = 0;
    long total = 0;
    for (int row = 0; row < table.rows; row++) {
      if (times[row] > 0) {
        rows.order[size++] = row;
        rows.packed[row] = packing.row(labels[row] ? times[row] : 0, times[row]);
        total += rows.packed[row];
      }
    }
    rows.restart();
    Tree.Builder tree = new Tree.Builder();
    grow(tree, 0, 0, size, total, share(total), 0);
    return tree.build();
  }

  private double share(long sum) {
    return packing.gradient(sum) / packing.hessian(sum);
  }

  private void grow(
      Tree.Builder tree, int node, int from, int to, long total, double output, int depth) {
    double share = share(total);
    split.restart(total);
    if (share > 0 && share < 1 && to - from >= 2L * options.minRows && depth < DEEPEST) {
      search(from, to);
    }
    if (!split.found()) {
      tree.output(node, (float) ((options.shrinkage > 0 ? output : share) / options.trees));
      return;
    }
    gains[split.feature] += split.gain();
    long leftSum = split.left;
    int left = tree.split(node, split.feature, table.edges[split.feature][split.bin]);
    int middle = rows.partition(from, to, split.feature, split.bin);
    long rightSum = total - leftSum;
    double trust = 1 / (1 + options.shrinkage / packing.hessian(total));
    grow(tree, left, from, middle, leftSum, output + trust * (share(leftSum) - share), depth + 1);
    grow(
        tree,
        left + 1,
        middle,
        to,
        rightSum,
        output + trust * (share(rightSum) - share),
        depth + 1);
  }

  /** Tries the set number of features, and more while all of them are constant in the node. */
  private void search(int from, int to) {
    if (to - from > FEW_ITEMS) {
      progress.check();
    }
    boolean varies = false;
    for (int k = 0; k < deck.length && (k < options.features || !varies); k++) {
      int feature = draw(deck, k, random);
      NodeRows.Items items = rows.items(table.sideOf(feature), from, to);
      if (items.size > 1) {
        varies |= extra ? tryRandomCut(feature, items) : tryEveryCut(feature, items);
      }
    }
  }

  private boolean tryEveryCut(int feature, NodeRows.Items items) {
    byte[] bins = table.bins[feature];
    if (items.size >= FEW_ITEMS) {
      GrowingNode.fillOne(items, bins, histogram);
      boolean varies = histogram[bins[items.item[0]] & 0xFF] != split.total;
      split.scan(feature, histogram, table.binCount(feature));
      Arrays.fill(histogram, 0);
      return varies;
    }
    for (int k = 0; k < items.size; k++) {
      int bin = bins[items.item[k]] & 0xFF;
      histogram[bin] += items.sum[k];
      inUse[bin >> 6] |= 1L << bin;
    }
    long sum = 0;
    int previous = -1;
    boolean varies = false;
    for (int word = 0; word < inUse.length; word++) {
      for (long bits = inUse[word]; bits != 0; bits &= bits - 1) {
        int bin = word << 6 | Long.numberOfTrailingZeros(bits);
        if (previous >= 0) {
          split.consider(feature, (previous + bin - 1) >> 1, sum);
          varies = true;
        }
        sum += histogram[bin];
        histogram[bin] = 0;
        previous = bin;
      }
      inUse[word] = 0;
    }
    return varies;
  }

  /** The cut is uniform between the node's least and greatest values, not between their ranks. */
  private boolean tryRandomCut(int feature, NodeRows.Items items) {
    byte[] bins = table.bins[feature];
    int lowest = Binned.MOST_BINS;
    int highest = 0;
    for (int k = 0; k < items.size; k++) {
      int bin = bins[items.item[k]] & 0xFF;
      lowest = Math.min(lowest, bin);
      highest = Math.max(highest, bin);
    }
    if (lowest == highest) {
      return false;
    }
    float[] least = table.least[feature];
    int cut = Keys.of(least[lowest] + random.nextFloat() * (least[highest] - least[lowest]));
    int last = lowest;
    for (int span = highest - lowest; span > 1; span -= span >> 1) {
      last += (span >> 1) & ~Keys.above(Keys.of(least[last + (span >> 1)]), cut);
    }
    long left = 0;
    for (int k = 0; k < items.size; k++) {
      left += items.sum[k] & ((bins[items.item[k]] & 0xFF) - last - 1) >> 31;
    }
    split.consider(feature, last, left);
    return true;
  }
}
