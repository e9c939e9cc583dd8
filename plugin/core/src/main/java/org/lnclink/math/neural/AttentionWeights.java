package org.lnclink.math.neural;

import java.util.Arrays;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Scratch;

/**
 * One head's weights e^(score − shift), in square tiles with a row for each key and a column for
 * each query. A tile is named by its first key and its first query.
 *
 * <p>Any shift gives the same softmax, so long as the greatest weight stays where the exponential
 * is accurate. A bound on the scores usually gives such a shift, and saves the search for the
 * greatest.
 */
final class AttentionWeights {
  /**
   * A tile stays in the second-level cache, and with heads of 16 its products stay under the
   * million multiplications that OpenBLAS does without packing on AVX-512.
   */
  private static final int MOST_SIDE = 240;

  /** A run of a tile's cells stays in the first-level cache. */
  private static final int RUN = 2048;

  private final Matrix queries;
  private final Matrix keys;
  private final int rows;
  private final int size;
  private final int side;
  private final int across;

  /** For each block of queries, whether its scores are too far apart for the bound to serve. */
  private final boolean[] wide;

  /** The runs of every tile, or of none. */
  private final float[][][] kept;

  /**
   * @param queries their last column takes minus the shift
   * @param keys their last column is 1
   */
  AttentionWeights(Matrix queries, Matrix keys, boolean keeps) {
    this.queries = queries;
    this.keys = keys;
    rows = keys.rows();
    size = keys.columns() - 1;
    side = Scratch.evenCut(rows, MOST_SIDE);
    across = (rows + side - 1) / side;
    wide = new boolean[across];
    kept = new float[keeps ? across * across : 0][][];
    Arrays.setAll(kept, tile -> runs(length(tile % across * side) * length(tile / across * side)));
  }

  private static float[][] runs(int cells) {
    return new float[(cells + RUN - 1) / RUN][Math.min(RUN, cells)];
  }

  int side() {
    return side;
  }

  /** How many keys or queries a tile has from its first. */
  int length(int first) {
    return Math.min(side, rows - first);
  }

  /**
   * Shifts each query by the middle of the range that its greatest score lies in. That score is at
   * least the mean key's, and exceeds it by at most |query| × the keys' radius.
   */
  void boundScores() {
    float[] centre = Matrix.of(keys.columnSums()).scale(1f / rows).data();
    float radius = 0;
    for (int key = 0; key < rows; key++) {
      radius = Math.max(radius, squaredDistance(keys.data(), key * (size + 1), centre));
    }
    Arrays.fill(wide, false);
    for (int query = 0; query < rows; query++) {
      if (shift(queries.data(), query * (size + 1), centre, radius) > Elementwise.ACCURATE) {
        wide[query / side] = true;
      }
    }
  }

  private float squaredDistance(float[] values, int from, float[] centre) {
    float sum = 0;
    for (int k = 0; k < size; k++) {
      sum += (values[from + k] - centre[k]) * (values[from + k] - centre[k]);
    }
    return sum;
  }

  /** Returns how far from the shift the greatest score can be. */
  private float shift(float[] values, int from, float[] centre, float squaredRadius) {
    float mean = 0;
    float squares = 0;
    for (int k = 0; k < size; k++) {
      mean += values[from + k] * centre[k];
      squares += values[from + k] * values[from + k];
    }
    float half = (float) Math.sqrt(squares * squaredRadius) / 2;
    values[from + size] = -(mean + half);
    return half;
  }

  /** For one thread's use. It holds that thread's scratch slots 0 to 2. */
  Reader reader() {
    return new Reader();
  }

  /** Works out tiles. Each one that it returns overwrites the last. */
  final class Reader {
    private final Scratch allKeys = Scratch.of(0, rows, size + 1).load(keys, 0, 0);
    private final float[][] latest = runs(kept.length > 0 ? 0 : side * side);
    private final float[] work = new float[RUN];
    private Scratch block = Scratch.of(1, 0, 0);
    private int loaded = -1;

    Scratch keys(int key, int columns) {
      return allKeys.part(key, 0, length(key), columns);
    }

    Scratch queries(int query, int columns) {
      if (loaded != query) {
        block = Scratch.of(1, length(query), size + 1).load(queries, query, 0);
        loaded = query;
      }
      return block.part(0, 0, length(query), columns);
    }

    /** Shifts a block of queries by their greatest scores, where the bound does not serve. */
    void settleShifts(int query) {
      if (!wide[query / side]) {
        return;
      }
      int count = length(query);
      float[] greatest = new Matrix(1, count).fill(Float.NEGATIVE_INFINITY).data();
      for (int key = 0; key < rows; key += side) {
        Scratch scores = scores(key, query, size);
        for (int row = 0; row < length(key); row++) {
          scores.read(row * count, work, count);
          Elementwise.keepGreater(greatest, work, count);
        }
      }
      queries.paste(Matrix.wrap(count, 1, greatest).scale(-1), query, size);
      loaded = -1;
    }

    private Scratch scores(int key, int query, int columns) {
      Scratch tile = Scratch.of(2, length(key), length(query));
      tile.product(keys(key, columns), false, queries(query, columns), true, false);
      return tile;
    }

    Scratch compute(int key, int query) {
      Scratch tile = scores(key, query, size + 1);
      float[][] runs = runsOf(key, query);
      int cells = length(key) * length(query);
      for (int from = 0; from < cells; from += RUN) {
        float[] run = runs[from / RUN];
        int count = Math.min(RUN, cells - from);
        tile.read(from, work, count);
        if (wide[query / side]) {
          Elementwise.raiseToLowest(work, count);
        }
        Elementwise.expOfSmall(work, run, count);
        tile.write(from, run, count);
      }
      return tile;
    }

    /** The tile as the forward pass had it. */
    Scratch recall(int key, int query) {
      if (kept.length == 0) {
        return compute(key, query);
      }
      Scratch tile = Scratch.of(2, length(key), length(query));
      float[][] runs = runsOf(key, query);
      int cells = length(key) * length(query);
      for (int from = 0; from < cells; from += RUN) {
        tile.write(from, runs[from / RUN], Math.min(RUN, cells - from));
      }
      return tile;
    }

    /** Multiplies a matrix, cell by cell, by the tile that was last recalled. */
    void multiply(Scratch target, int key, int query) {
      float[][] runs = runsOf(key, query);
      int cells = length(key) * length(query);
      for (int from = 0; from < cells; from += RUN) {
        int count = Math.min(RUN, cells - from);
        target.read(from, work, count);
        Elementwise.multiply(work, runs[from / RUN], work, 0, count);
        target.write(from, work, count);
      }
    }

    private float[][] runsOf(int key, int query) {
      return kept.length == 0 ? latest : kept[query / side * across + key / side];
    }
  }
}
