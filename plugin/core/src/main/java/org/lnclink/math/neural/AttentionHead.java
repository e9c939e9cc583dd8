package org.lnclink.math.neural;

import java.util.Arrays;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Scratch;
import org.lnclink.runtime.Progress;

/**
 * One head's attention for one part of the queries, a block of queries at a time.
 *
 * <p>Keys, values and queries are laid out feature by feature, with one more feature that lets the
 * products do the softmax's bookkeeping: beside the values it yields each query's sum of weights,
 * beside the keys it subtracts the logarithm of that sum, and in the backward pass the mean slope.
 */
final class AttentionHead {
  private static final int QUERIES = 64;

  /** The scores of this many keys stay in the second-level cache. */
  private static final int KEYS = 512;

  /** This many scores, and their shifts, stay in the first-level cache. */
  private static final int RUN = 64 * QUERIES;

  private static final ThreadLocal<float[][]> RUNS =
      ThreadLocal.withInitial(() -> new float[2][RUN]);

  /**
   * @param projected each row's queries, keys and values, side by side
   * @param mixed each row's output, head by head
   * @param logSums for each head and query, the logarithm of the softmax's denominator
   * @param size the width of one head
   */
  record Shared(
      Matrix projected,
      Matrix mixed,
      Matrix logSums,
      float[] counts,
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
  private final Scratch keys;
  private final Scratch values;
  private final Matrix block;
  private final float[] run = RUNS.get()[0];
  private final float[] other = RUNS.get()[1];

  AttentionHead(Shared shared, int head, int part) {
    this.shared = shared;
    this.head = head;
    this.part = part;
    rows = shared.counts().length;
    size = shared.size();
    width = shared.mixed().columns();
    scale = (float) (1 / Math.sqrt(size));
    block = new Matrix(size + 1, QUERIES);
    Matrix features = new Matrix(size + 1, (rows + 15) / 16 * 16).fill(1);
    gather(shared.projected(), 0, rows, width, 1, features);
    keys = Scratch.of(0, size + 1, features.columns()).load(features, 0, 0);
    gather(shared.projected(), 0, rows, 2 * width, 1, features);
    values = Scratch.of(1, size + 1, features.columns()).load(timesCounts(features), 0, 0);
  }

  int part() {
    return part;
  }

  void forward() {
    Scratch scores = Scratch.of(2, rows, QUERIES);
    Scratch queries = Scratch.of(3, size + 1, QUERIES);
    Scratch sums = Scratch.of(4, size + 1, QUERIES);
    for (int first = part * QUERIES; first < rows; first += shared.parts() * QUERIES) {
      shared.progress().check();
      int count = Math.min(QUERIES, rows - first);
      gather(shared.projected(), first, count, 0, scale, block.fill(0));
      queries.load(block, 0, 0);
      for (int key = 0; key < rows; key += KEYS) {
        int length = Math.min(KEYS, rows - key);
        scores
            .part(key, 0, length, QUERIES)
            .product(keys.part(0, key, size, length), true, queries, false, false);
      }
      findMaxima(scores);
      exponentiateShifted(scores);
      for (int key = 0; key < rows; key += KEYS) {
        int length = Math.min(KEYS, rows - key);
        sums.product(
            values.part(0, key, size + 1, length),
            false,
            scores.part(key, 0, length, QUERIES),
            false,
            key > 0);
      }
      sums.store(block, 0, 0);
      normalise(first, count);
    }
  }

  /** Leaves each query's greatest score in {@code other}, repeated along it. */
  private void findMaxima(Scratch scores) {
    int total = rows * QUERIES;
    Arrays.fill(other, Float.NEGATIVE_INFINITY);
    for (int from = 0; from < total; from += RUN) {
      int count = Math.min(RUN, total - from);
      scores.read(from, run, count);
      Elementwise.keepGreater(other, run, count);
    }
    for (int half = RUN / 2; half >= QUERIES; half /= 2) {
      System.arraycopy(other, half, run, 0, half);
      Elementwise.keepGreater(other, run, half);
    }
    for (int done = QUERIES; done < RUN; done *= 2) {
      System.arraycopy(other, 0, other, done, done);
    }
  }

  private void exponentiateShifted(Scratch scores) {
    int total = rows * QUERIES;
    for (int from = 0; from < total; from += RUN) {
      int count = Math.min(RUN, total - from);
      scores.read(from, run, count);
      Elementwise.subtract(run, other, count);
      Elementwise.expOfNegative(run, count);
      scores.write(from, run, count);
    }
  }

  private void normalise(int first, int count) {
    for (int q = 0; q < count; q++) {
      float sum = block.get(size, q);
      shared.logSums().set(head, first + q, other[q] + (float) StrictMath.log(sum));
      float inverse = 1 / sum;
      for (int k = 0; k < size; k++) {
        shared.mixed().set(first + q, head * size + k, block.get(k, q) * inverse);
      }
    }
  }

  /**
   * Recomputes the weights block by block.
   *
   * @param partGradient takes this part's share of the keys' and values' gradients
   * @param queryGradient takes the gradient of this part's queries
   */
  void backward(Matrix mixedGradient, Matrix partGradient, Matrix queryGradient) {
    Matrix byKey = new Matrix(rows, size);
    Scratch queries = Scratch.of(3, size + 1, QUERIES);
    Scratch slopes = Scratch.of(4, size + 1, QUERIES);
    Scratch querySum = Scratch.of(5, size, QUERIES);
    Scratch keySum = Scratch.of(6, rows, size).load(byKey, 0, 0);
    Scratch valueSum = Scratch.of(7, rows, size).load(byKey, 0, 0);
    for (int first = part * QUERIES; first < rows; first += shared.parts() * QUERIES) {
      shared.progress().check();
      int count = Math.min(QUERIES, rows - first);
      queries.load(queriesWithLogSums(first, count), 0, 0);
      slopes.load(slopesWithMeans(mixedGradient, first, count), 0, 0);
      // BLAS is twice as fast where the second factor need not be transposed.
      Scratch queryRows = Scratch.of(9, count, size).load(shared.projected(), first, head * size);
      Scratch slopeRows = Scratch.of(10, count, size).load(mixedGradient, first, head * size);
      for (int key = 0; key < rows; key += KEYS) {
        int length = Math.min(KEYS, rows - key);
        Scratch weights = Scratch.of(2, length, QUERIES);
        Scratch scoreSlopes = Scratch.of(8, length, QUERIES);
        weights.product(keys.part(0, key, size + 1, length), true, queries, false, false);
        scoreSlopes.product(values.part(0, key, size + 1, length), true, slopes, false, false);
        weigh(weights, scoreSlopes, length * QUERIES);
        querySum.product(keys.part(0, key, size, length), false, scoreSlopes, false, key > 0);
        keySum
            .part(key, 0, length, size)
            .product(scoreSlopes.part(0, 0, length, count), false, queryRows, false, true);
        valueSum
            .part(key, 0, length, size)
            .product(weights.part(0, 0, length, count), false, slopeRows, false, true);
      }
      querySum.store(block, 0, 0);
      scatterQueries(first, count, queryGradient);
    }
    keySum.store(byKey, 0, 0);
    partGradient.paste(byKey.scale(scale), 0, width + head * size);
    valueSum.store(byKey, 0, 0);
    scatterValues(byKey, partGradient);
  }

  private void scatterQueries(int first, int count, Matrix gradient) {
    for (int q = 0; q < count; q++) {
      for (int k = 0; k < size; k++) {
        gradient.set(first + q, head * size + k, scale * block.get(k, q));
      }
    }
  }

  private void scatterValues(Matrix byKey, Matrix gradient) {
    for (int i = 0; i < rows; i++) {
      for (int k = 0; k < size; k++) {
        gradient.set(i, 2 * width + head * size + k, shared.counts()[i] * byKey.get(i, k));
      }
    }
  }

  private Matrix queriesWithLogSums(int first, int count) {
    gather(shared.projected(), first, count, 0, scale, block.fill(0));
    for (int q = 0; q < count; q++) {
      block.set(size, q, -shared.logSums().get(head, first + q));
    }
    return block;
  }

  private Matrix slopesWithMeans(Matrix mixedGradient, int first, int count) {
    gather(mixedGradient, first, count, 0, 1, block.fill(0));
    for (int q = 0; q < count; q++) {
      float mean = 0;
      for (int k = 0; k < size; k++) {
        mean += block.get(k, q) * shared.mixed().get(first + q, head * size + k);
      }
      block.set(size, q, -mean);
    }
    return block;
  }

  /** Turns log weights into weights, and multiplies the slopes by them. */
  private void weigh(Scratch weights, Scratch slopes, int total) {
    for (int from = 0; from < total; from += RUN) {
      int count = Math.min(RUN, total - from);
      weights.read(from, run, count);
      Elementwise.expOfNegative(run, count);
      weights.write(from, run, count);
      slopes.read(from, other, count);
      Elementwise.multiply(run, other, other, 0, count);
      slopes.write(from, other, count);
    }
  }

  private Matrix timesCounts(Matrix features) {
    float[] counts = shared.counts();
    float[] data = features.data();
    for (int start = 0; start < data.length; start += features.columns()) {
      for (int i = 0; i < rows; i++) {
        data[start + i] *= counts[i];
      }
    }
    return features;
  }

  /** Transposes this head's columns of some rows, which start at an offset, into features. */
  private void gather(Matrix source, int first, int count, int offset, float factor, Matrix into) {
    float[] from = source.data();
    float[] to = into.data();
    int step = source.columns();
    for (int k = 0; k < size; k++) {
      int start = k * into.columns();
      int cell = first * step + offset + head * size + k;
      for (int i = 0; i < count; i++, cell += step) {
        to[start + i] = factor * from[cell];
      }
    }
  }
}
