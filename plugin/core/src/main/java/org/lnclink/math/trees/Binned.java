package org.lnclink.math.trees;

import java.util.Arrays;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Training rows with each feature cut at its quantiles into at most 256 bins.
 *
 * <p>A row is one item, or a pair of items side by side. Bins are kept for each item, so a table of
 * pairs takes no more room than its two sides.
 */
public final class Binned {
  static final int MOST_BINS = 256;

  /** Quantiles are taken from at most this many items for each bin. */
  private static final int SAMPLE_A_BIN = 128;

  private static final int COLUMNS_AT_ONCE = 8;

  /** Gives the columns from {@code from} up to, but without, {@code to}. */
  public interface Columns {
    float[][] between(int from, int to);

    private static Columns of(float[][] all) {
      return (from, to) -> Arrays.copyOfRange(all, from, to);
    }
  }

  final int rows;

  /** For each side of a pair, each row's item. Empty where a row is its own item. */
  final int[][] itemOf;

  /** The number of features on the first side. */
  final int firstWidth;

  /** For each feature, each item's bin. */
  final byte[][] bins;

  /** For each feature, the greatest value of each bin but the last. */
  final float[][] edges;

  /** For each feature, the least value seen in each bin. */
  final float[][] least;

  private Binned(
      int rows, int[][] itemOf, int firstWidth, byte[][] bins, float[][] edges, float[][] least) {
    this.rows = rows;
    this.itemOf = itemOf;
    this.firstWidth = firstWidth;
    this.bins = bins;
    this.edges = edges;
    this.least = least;
  }

  /** Bins a table. NaN sorts above every number. */
  public static Binned of(float[][] columns, int bins, Progress progress) {
    return of(Columns.of(columns), columns.length, columns[0].length, bins, progress);
  }

  /** The same for a table whose columns are made a few at a time. */
  public static Binned of(Columns columns, int width, int rows, int bins, Progress progress) {
    Binned table = empty(rows, new int[0][], width, width);
    int[] once = new int[rows];
    Arrays.fill(once, 1);
    table.cut(0, columns, width, once, bins, progress);
    return table;
  }

  /** Bins the table whose row k is item {@code firsts[k]} beside item {@code seconds[k]}. */
  public static Binned ofPairs(
      PairGrid grid, int[] firsts, int[] seconds, int bins, Progress progress) {
    int firstWidth = grid.first().length;
    Binned table = empty(firsts.length, new int[][] {firsts, seconds}, firstWidth, grid.width());
    table.cut(
        0, Columns.of(grid.first()), firstWidth, uses(firsts, grid.firstItems()), bins, progress);
    table.cut(
        firstWidth,
        Columns.of(grid.second()),
        grid.second().length,
        uses(seconds, grid.secondItems()),
        bins,
        progress);
    return table;
  }

  private static Binned empty(int rows, int[][] itemOf, int firstWidth, int width) {
    return new Binned(
        rows, itemOf, firstWidth, new byte[width][], new float[width][], new float[width][]);
  }

  private static int[] uses(int[] itemOfRow, int items) {
    int[] uses = new int[items];
    for (int item : itemOfRow) {
      uses[item]++;
    }
    return uses;
  }

  public int features() {
    return bins.length;
  }

  int sideOf(int feature) {
    return feature < firstWidth ? 0 : 1;
  }

  int binCount(int feature) {
    return edges[feature].length + 1;
  }

  private void cut(
      int offset, Columns columns, int width, int[] uses, int count, Progress progress) {
    if (count < 2 || count > MOST_BINS) {
      throw new IllegalArgumentException("There must be from 2 to 256 bins.");
    }
    Parallel.blocks(
        width,
        COLUMNS_AT_ONCE,
        (from, to) -> {
          int feature = offset + from;
          for (float[] column : columns.between(from, to)) {
            progress.check();
            findEdges(feature, sortedSample(column, uses, count), count);
            bins[feature] = assign(column, edges[feature]);
            feature++;
          }
        });
  }

  /** Each entry holds a value's key above the number of rows that have it. */
  private static long[] sortedSample(float[] column, int[] uses, int bins) {
    int size = Math.min(column.length, SAMPLE_A_BIN * bins);
    long[] sample = new long[size];
    int taken = 0;
    for (int k = 0; k < size; k++) {
      int item = (int) ((long) k * column.length / size);
      if (uses[item] > 0) {
        sample[taken++] = (long) Keys.of(column[item]) << 32 | uses[item];
      }
    }
    sample = Keys.sorted(sample, taken);
    int distinct = 0;
    for (int k = 0; k < taken; k++) {
      if (distinct > 0 && sample[k] >> 32 == sample[distinct - 1] >> 32) {
        sample[distinct - 1] += (int) sample[k];
      } else {
        sample[distinct++] = sample[k];
      }
    }
    return Arrays.copyOf(sample, distinct);
  }

  /** Fills bins evenly. A very common value counts as one full bin, so that it wastes no others. */
  private void findEdges(int feature, long[] sample, int count) {
    long full = Math.max(1, rowsIn(sample, Long.MAX_VALUE) / count);
    long left = rowsIn(sample, full);
    float[] upper = new float[count];
    float[] lower = new float[count];
    int bin = 0;
    long held = 0;
    for (int k = 0; k < sample.length; k++) {
      float value = Keys.value((int) (sample[k] >> 32));
      if (held == 0) {
        lower[bin] = value;
      }
      held += Math.min(full, (int) sample[k]);
      int open = count - bin;
      int following = sample.length - k - 1;
      if (following > 0 && open > 1 && (held * open >= left || following < open)) {
        float next = Keys.value((int) (sample[k + 1] >> 32));
        float middle = value / 2 + next / 2;
        upper[bin++] = middle >= value && middle < next ? middle : value;
        left -= held;
        held = 0;
      }
    }
    edges[feature] = Arrays.copyOf(upper, bin);
    least[feature] = Arrays.copyOf(lower, bin + 1);
  }

  private static long rowsIn(long[] sample, long mostOfAValue) {
    long rows = 0;
    for (long entry : sample) {
      rows += Math.min(mostOfAValue, (int) entry);
    }
    return rows;
  }

  /** A key's leading bits give the first bin that it can be in, which is nearly always its bin. */
  private static byte[] assign(float[] column, float[] edges) {
    int[] keys = new int[edges.length + 1];
    Arrays.setAll(keys, b -> b < edges.length ? Keys.of(edges[b]) : Integer.MAX_VALUE);
    byte[] firstBins = new byte[lead(Integer.MAX_VALUE) + 1];
    for (int b = 1; b < keys.length; b++) {
      Arrays.fill(firstBins, lead(keys[b - 1]) + 1, lead(keys[b]) + 1, (byte) b);
    }
    byte[] bins = new byte[column.length];
    for (int item = 0; item < bins.length; item++) {
      int key = Keys.of(column[item]);
      int bin = firstBins[lead(key)] & 0xFF;
      while (keys[bin] < key) {
        bin++;
      }
      bins[item] = (byte) bin;
    }
    return bins;
  }

  private static int lead(int key) {
    return (key ^ Integer.MIN_VALUE) >>> Short.SIZE;
  }
}
