package org.lnclink.math.neural;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Scratch;
import org.lnclink.runtime.Progress;

/**
 * One head's attention for one part of the queries, a block of queries at a time.
 *
 * <p>A block's weights have a row for each key and a column for each query. They are left
 * unnormalised, since dividing the small matrices beside them does the same. In every product they
 * are the first factor, which OpenBLAS packs three times as fast as the second.
 */
final class AttentionHead {
  static final int QUERIES = 64;

  /** The weights of this many keys are one run, which stays in the first-level cache. */
  private static final int RUN_KEYS = 32;

  private static final int RUN = RUN_KEYS * QUERIES;

  /** The weights of this many keys stay in the second-level cache. */
  private static final int KEYS = 512;

  /**
   * @param projected each row's queries, keys and values, side by side
   * @param mixed each row's output, head by head
   * @param maxima for each head and query, the greatest score; the last block is padded
   * @param inverses for each head and query, one over the softmax's denominator
   * @param counts in runs: for each weight, how many rows its key stands for
   * @param size the width of one head
   */
  record Shared(
      Matrix projected,
      Matrix mixed,
      Matrix maxima,
      Matrix inverses,
      float[][] counts,
      int size,
      int parts,
      Progress progress) {}

  private final Shared shared;
  private final int head;
  private final int part;
  private final int rows;
  private final int size;
  private final int width;
  private final float scale;

  /**
   * For each block the runs of its weights; or one block's, which are worked out again when needed.
   */
  private final float[][][] blocks;

  private final Matrix byQuery;
  private final Matrix byFeature;
  private final float[] ofQueries = new float[RUN];
  private final float[] shifts = new float[RUN];
  private final float[] work = new float[RUN];

  /**
   * @param keeps whether the backward pass finds the weights that the forward pass left
   */
  AttentionHead(Shared shared, int head, int part, boolean keeps) {
    this.shared = shared;
    this.head = head;
    this.part = part;
    rows = shared.mixed().rows();
    size = shared.size();
    width = shared.mixed().columns();
    scale = (float) (1 / Math.sqrt(size));
    blocks = new float[keeps ? (rows + QUERIES - 1) / QUERIES : 1][shared.counts().length][RUN];
    byQuery = new Matrix(QUERIES, size);
    byFeature = new Matrix(size, QUERIES);
  }

  /** Each key's count, once for each query of a block. */
  static float[][] inRuns(float[] counts) {
    float[][] runs = new float[(counts.length + RUN_KEYS - 1) / RUN_KEYS][RUN];
    for (int key = 0; key < counts.length; key++) {
      int from = key % RUN_KEYS * QUERIES;
      Arrays.fill(runs[key / RUN_KEYS], from, from + QUERIES, counts[key]);
    }
    return runs;
  }

  int part() {
    return part;
  }

  void forward() {
    Scratch keys = ofEachRow(0, width);
    Scratch values = ofEachRow(1, 2 * width);
    Scratch sums = Scratch.of(4, QUERIES, size);
    for (int first = part * QUERIES; first < rows; first += shared.parts() * QUERIES) {
      shared.progress().check();
      float[][] runs = weigh(keys, first);
      for (int key = 0; key < rows; key += KEYS) {
        int length = Math.min(KEYS, rows - key);
        sums.product(
            load(runs, key, length), true, values.part(key, 0, length, size), false, key > 0);
      }
      sums.store(byQuery, 0, 0);
      for (int q = 0; q < count(first); q++) {
        shared.inverses().set(head, first + q, 1 / ofQueries[q]);
        put(q, 1 / ofQueries[q], shared.mixed(), first);
      }
    }
  }

  /** Returns a block's weights, and leaves each query's sum of them in {@code ofQueries}. */
  private float[][] weigh(Scratch keys, int first) {
    float[][] runs = blocks[first / QUERIES % blocks.length];
    take(shared.projected(), first, query -> scale);
    Scratch queries = Scratch.of(3, size, QUERIES).load(byFeature, 0, 0);
    Arrays.fill(shifts, Float.NEGATIVE_INFINITY);
    for (int key = 0; key < rows; key += KEYS) {
      int length = Math.min(KEYS, rows - key);
      Scratch scores = score(keys, queries, key, length);
      for (int from = key; from < key + length; from += RUN_KEYS) {
        scores.read((from - key) * QUERIES, runs[from / RUN_KEYS], cells(from));
        Elementwise.keepGreater(shifts, runs[from / RUN_KEYS], cells(from));
      }
    }
    for (int half = RUN / 2; half >= QUERIES; half /= 2) {
      System.arraycopy(shifts, half, work, 0, half);
      Elementwise.keepGreater(shifts, work, half);
    }
    System.arraycopy(shifts, 0, shared.maxima().data(), place(first), QUERIES);
    repeat(shifts);
    Arrays.fill(ofQueries, 0);
    for (int from = 0; from < rows; from += RUN_KEYS) {
      float[] run = runs[from / RUN_KEYS];
      Elementwise.expOfDifference(run, shifts, cells(from));
      countAndAdd(run, shared.counts()[from / RUN_KEYS], ofQueries, cells(from));
    }
    for (int half = RUN / 2; half >= QUERIES; half /= 2) {
      System.arraycopy(ofQueries, half, work, 0, half);
      add(ofQueries, work, half);
    }
    return runs;
  }

  private Scratch score(Scratch keys, Scratch queries, int key, int length) {
    Scratch scores = Scratch.of(2, length, QUERIES);
    scores.product(keys.part(key, 0, length, size), false, queries, false, false);
    return scores;
  }

  /**
   * Turns some keys' scores into the weights that the forward pass had, in place and in the runs.
   */
  private Scratch weighAgain(Scratch scores, float[][] runs, int key, int length) {
    for (int from = key; from < key + length; from += RUN_KEYS) {
      float[] run = runs[from / RUN_KEYS];
      scores.read((from - key) * QUERIES, run, cells(from));
      Elementwise.expOfDifference(run, shifts, cells(from));
      Elementwise.multiply(run, shared.counts()[from / RUN_KEYS], run, 0, cells(from));
      scores.write((from - key) * QUERIES, run, cells(from));
    }
    return scores;
  }

  private int place(int firstQuery) {
    return head * shared.maxima().columns() + firstQuery;
  }

  /**
   * @param partGradient takes this part's share of the keys' and values' gradients
   * @param queryGradient takes the gradient of this part's queries
   */
  void backward(Matrix mixedGradient, Matrix partGradient, Matrix queryGradient) {
    Scratch keys = ofEachRow(0, width);
    Scratch values = ofEachRow(1, 2 * width);
    Scratch querySum = Scratch.of(5, QUERIES, size);
    Scratch keySum = Scratch.of(6, rows, size);
    Scratch valueSum = Scratch.of(7, rows, size);
    for (int first = part * QUERIES; first < rows; first += shared.parts() * QUERIES) {
      shared.progress().check();
      float[][] runs = blocks[first / QUERIES % blocks.length];
      take(shared.projected(), first, query -> scale);
      Scratch queries = Scratch.of(3, size, QUERIES).load(byFeature, 0, 0);
      System.arraycopy(shared.maxima().data(), place(first), shifts, 0, QUERIES);
      repeat(shifts);
      Scratch queryRows = Scratch.of(9, QUERIES, size).load(byQuery, 0, 0);
      takeSlopes(mixedGradient, first);
      Scratch slopeRows = Scratch.of(10, QUERIES, size).load(byQuery, 0, 0);
      Scratch slopes = Scratch.of(4, size, QUERIES).load(byFeature, 0, 0);
      boolean later = first > part * QUERIES;
      for (int key = 0; key < rows; key += KEYS) {
        int length = Math.min(KEYS, rows - key);
        Scratch weights =
            blocks.length > 1
                ? load(runs, key, length)
                : weighAgain(score(keys, queries, key, length), runs, key, length);
        valueSum.part(key, 0, length, size).product(weights, false, slopeRows, false, later);
        Scratch ofScores = Scratch.of(2, length, QUERIES);
        ofScores.product(values.part(key, 0, length, size), false, slopes, false, false);
        for (int from = key; from < key + length; from += RUN_KEYS) {
          ofScores.read((from - key) * QUERIES, work, cells(from));
          throughSoftmax(work, ofQueries, runs[from / RUN_KEYS], cells(from));
          ofScores.write((from - key) * QUERIES, work, cells(from));
        }
        querySum.product(ofScores, true, keys.part(key, 0, length, size), false, key > 0);
        keySum.part(key, 0, length, size).product(ofScores, false, queryRows, false, later);
      }
      querySum.store(byQuery, 0, 0);
      for (int q = 0; q < count(first); q++) {
        put(q, scale, queryGradient, first);
      }
    }
    keySum.store(partGradient, 0, width + head * size);
    valueSum.store(partGradient, 0, 2 * width + head * size);
  }

  /**
   * Takes the outputs' slopes over the denominators, and leaves each query's mean slope in {@code
   * ofQueries}.
   */
  private void takeSlopes(Matrix mixedGradient, int first) {
    take(mixedGradient, first, query -> shared.inverses().get(head, query));
    Arrays.fill(ofQueries, 0, QUERIES, 0);
    for (int q = 0; q < count(first); q++) {
      float mean = 0;
      for (int k = 0; k < size; k++) {
        mean += byQuery.get(q, k) * shared.mixed().get(first + q, head * size + k);
      }
      ofQueries[q] = mean;
    }
    repeat(ofQueries);
  }

  private static void countAndAdd(float[] weights, float[] counts, float[] sums, int cells) {
    for (int i = 0; i < cells; i++) {
      float weight = weights[i] * counts[i];
      weights[i] = weight;
      sums[i] += weight;
    }
  }

  private static void add(float[] sums, float[] values, int cells) {
    for (int i = 0; i < cells; i++) {
      sums[i] += values[i];
    }
  }

  private static void throughSoftmax(float[] slopes, float[] means, float[] weights, int cells) {
    for (int i = 0; i < cells; i++) {
      slopes[i] = (slopes[i] - means[i]) * weights[i];
    }
  }

  /** Repeats a value for each query along a run. */
  private static void repeat(float[] run) {
    for (int done = QUERIES; done < RUN; done *= 2) {
      System.arraycopy(run, 0, run, done, done);
    }
  }

  private int count(int firstQuery) {
    return Math.min(QUERIES, rows - firstQuery);
  }

  private int cells(int firstKey) {
    return Math.min(RUN_KEYS, rows - firstKey) * QUERIES;
  }

  private Scratch ofEachRow(int slot, int offset) {
    return Scratch.of(slot, rows, size).load(shared.projected(), 0, offset + head * size);
  }

  private Scratch load(float[][] runs, int key, int length) {
    Scratch weights = Scratch.of(2, length, QUERIES);
    for (int from = key; from < key + length; from += RUN_KEYS) {
      weights.write((from - key) * QUERIES, runs[from / RUN_KEYS], cells(from));
    }
    return weights;
  }

  /** Takes this head's columns of a block both ways round, with zeros after the last row. */
  private void take(Matrix source, int first, IntToDoubleFunction factorOfRow) {
    float[] from = source.data();
    float[] plain = byQuery.fill(0).data();
    float[] transposed = byFeature.fill(0).data();
    for (int q = 0; q < count(first); q++) {
      float factor = (float) factorOfRow.applyAsDouble(first + q);
      int start = (first + q) * source.columns() + head * size;
      for (int k = 0; k < size; k++) {
        plain[q * size + k] = transposed[k * QUERIES + q] = factor * from[start + k];
      }
    }
  }

  private void put(int query, float factor, Matrix target, int first) {
    for (int k = 0; k < size; k++) {
      target.set(first + query, head * size + k, factor * byQuery.get(query, k));
    }
  }
}
