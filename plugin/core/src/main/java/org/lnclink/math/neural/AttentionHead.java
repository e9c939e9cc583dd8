package org.lnclink.math.neural;

import java.util.Arrays;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Natives;
import org.lnclink.math.linalg.Scratch;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * One head of {@link Attention}. Its weights are left unnormalised and uncounted, since scaling the
 * small matrices beside them does the same.
 *
 * <p>Queries, keys, values and slopes have one more column, which lets the products do the
 * softmax's subtractions: of a shift from the scores, and of the mean slope from their slopes.
 */
final class AttentionHead {
  private static final int ROWS_A_PART = 1024;
  private static final int MOST_PARTS = 4;

  private final int rows;
  private final int size;
  private final int offset;
  private final float[] counts;
  private final Progress progress;
  private final AttentionWeights weights;
  private final float scale;

  /** Scaled by 1 / √size, then minus the query's shift. */
  private final Matrix queries;

  /** Then 1. */
  private final Matrix keys;

  /** Times the key's count, then that count. */
  private final Matrix values;

  /** Each query's weighted sum of values, and in the backward pass the gradient of the query. */
  private final Matrix sums;

  /** One over each query's denominator. */
  private final Matrix inverses;

  /** The outputs' slopes over the denominator, then minus their mean under the weights. */
  private final Matrix slopes;

  /** Each part of the queries sums its own gradients, so the order of sums is fixed. */
  private record Part(Matrix keyGradient, Matrix valueGradient) {}

  private final Part[] parts;

  /**
   * @param offset the first of this head's columns
   * @param keeps whether the backward pass finds the weights that the forward pass left
   */
  AttentionHead(int offset, int size, float[] counts, boolean keeps, Progress progress) {
    this.offset = offset;
    this.size = size;
    this.counts = counts;
    this.progress = progress;
    rows = counts.length;
    scale = (float) (1 / Math.sqrt(size));
    queries = new Matrix(rows, size + 1);
    keys = new Matrix(rows, size + 1).fill(1);
    values = new Matrix(rows, size + 1).paste(Matrix.wrap(rows, 1, counts), 0, size);
    sums = new Matrix(rows, size);
    inverses = new Matrix(rows, 1);
    slopes = new Matrix(rows, size + 1);
    weights = new AttentionWeights(queries, keys, keeps);
    parts = new Part[Math.min(MOST_PARTS, (rows + ROWS_A_PART - 1) / ROWS_A_PART)];
    Arrays.setAll(parts, part -> new Part(new Matrix(rows, size), new Matrix(rows, size)));
  }

  /**
   * @param projected each row's queries, keys and values, side by side
   * @param mixed takes this head's output
   */
  void forward(Matrix projected, Matrix mixed) {
    copy(projected, offset, queries, 0);
    copy(projected, mixed.columns() + offset, keys, 0);
    copy(projected, 2 * mixed.columns() + offset, values, 0);
    queries.scale(scale);
    scaleRows(values, counts);
    weights.boundScores();
    Parallel.run(parts.length, part -> Natives.withBlas(() -> mix(part)));
    float[] denominators = inverses.data();
    for (int i = 0; i < rows; i++) {
      denominators[i] = 1 / denominators[i];
    }
    copy(scaleRows(sums, denominators), 0, mixed, offset);
  }

  private void mix(int part) {
    AttentionWeights.Reader tiles = weights.reader();
    Scratch allValues = Scratch.of(3, rows, size + 1).load(values, 0, 0);
    Scratch allCounts = Scratch.of(4, rows, 1).load(Matrix.wrap(rows, 1, counts), 0, 0);
    int side = weights.side();
    for (int first = part * side; first < rows; first += parts.length * side) {
      int count = weights.length(first);
      Scratch sum = Scratch.of(5, count, size);
      Scratch total = Scratch.of(6, count, 1);
      tiles.settleShifts(first);
      for (int key = 0; key < rows; key += side) {
        progress.check();
        Scratch tile = tiles.compute(key, first);
        int length = weights.length(key);
        sum.product(tile, true, allValues.part(key, 0, length, size), false, key > 0);
        total.product(tile, true, allCounts.part(key, 0, length, 1), false, key > 0);
      }
      sum.store(sums, first, 0);
      total.store(inverses, first, 0);
    }
  }

  /**
   * @param gradient takes the gradients of this head's queries, keys and values
   */
  void backward(Matrix mixed, Matrix mixedGradient, Matrix gradient) {
    copy(mixedGradient, offset, slopes, 0);
    scaleRows(slopes, inverses.data());
    subtractMeans(slopes.data(), mixed.data(), mixed.columns());
    Parallel.run(parts.length, part -> Natives.withBlas(() -> propagate(part)));
    for (int part = 1; part < parts.length; part++) {
      parts[0].keyGradient().add(parts[part].keyGradient());
      parts[0].valueGradient().add(parts[part].valueGradient());
    }
    copy(sums.scale(scale), 0, gradient, offset);
    copy(parts[0].keyGradient(), 0, gradient, mixed.columns() + offset);
    copy(scaleRows(parts[0].valueGradient(), counts), 0, gradient, 2 * mixed.columns() + offset);
  }

  private void subtractMeans(float[] into, float[] mixed, int width) {
    for (int i = 0; i < rows; i++) {
      float mean = 0;
      for (int k = 0; k < size; k++) {
        mean += into[i * (size + 1) + k] * mixed[i * width + offset + k];
      }
      into[i * (size + 1) + size] = -mean;
    }
  }

  private void propagate(int part) {
    AttentionWeights.Reader tiles = weights.reader();
    Scratch allValues = Scratch.of(3, rows, size + 1).load(values, 0, 0);
    Scratch keySum = Scratch.of(6, rows, size).clear();
    Scratch valueSum = Scratch.of(7, rows, size).clear();
    int side = weights.side();
    for (int first = part * side; first < rows; first += parts.length * side) {
      int count = weights.length(first);
      Scratch ofOutputs = Scratch.of(4, count, size + 1).load(slopes, first, 0);
      Scratch querySum = Scratch.of(5, count, size);
      for (int key = 0; key < rows; key += side) {
        progress.check();
        int length = weights.length(key);
        Scratch tile = tiles.recall(key, first);
        valueSum
            .part(key, 0, length, size)
            .product(tile, false, ofOutputs.part(0, 0, count, size), false, true);
        tile.product(allValues.part(key, 0, length, size + 1), false, ofOutputs, true, false);
        tiles.multiply(tile, key, first);
        querySum.product(tile, true, tiles.keys(key, size), false, key > 0);
        keySum
            .part(key, 0, length, size)
            .product(tile, false, tiles.queries(first, size), false, true);
      }
      querySum.store(sums, first, 0);
    }
    keySum.store(parts[part].keyGradient(), 0, 0);
    valueSum.store(parts[part].valueGradient(), 0, 0);
  }

  /** Copies one head's worth of columns. */
  private void copy(Matrix source, int from, Matrix target, int to) {
    for (int i = 0; i < rows; i++) {
      System.arraycopy(
          source.data(),
          i * source.columns() + from,
          target.data(),
          i * target.columns() + to,
          size);
    }
  }

  /** Multiplies the head's columns of each row by its factor. Most counts are 1. */
  private Matrix scaleRows(Matrix matrix, float[] factors) {
    float[] cells = matrix.data();
    for (int i = 0; i < rows; i++) {
      float factor = factors[i];
      if (factor != 1) {
        int from = i * matrix.columns();
        for (int k = from; k < from + size; k++) {
          cells[k] *= factor;
        }
      }
    }
    return matrix;
  }
}
