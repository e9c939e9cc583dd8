package org.lnclink.model.ranker.head;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Sums;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.neural.Rectifier;

/**
 * Scores a block of rows with perceptrons of one shape. It is plain Java because a BLAS rounds a
 * row by its place in the batch, and a pair must score the same whatever it is scored with.
 *
 * <p>The first layer works on differences from a reference row. A feature in which no row differs,
 * such as one of the disease alone, is skipped. Terms are added in order, so that changes no bit.
 */
final class PerceptronScorer {
  /** So many units' sums stay in the fastest cache while the inputs pass. */
  private static final int UNITS = 8;

  /** With more inputs in one loop, Java 17 no longer vectorises it. */
  private static final int INPUTS = 4;

  private final float[] reference;
  private final int capacity;
  private final List<float[][]> hidden = new ArrayList<>();
  private float[][] differences = {};
  private int[] differing = {};
  private int count;

  PerceptronScorer(float[] reference, int capacity) {
    this.reference = reference;
    this.capacity = capacity;
  }

  /** Turns to the first rows of these features, and overwrites them. */
  void take(float[][] columns, int rows) {
    differences = columns;
    count = rows;
    int[] found = new int[columns.length];
    int size = 0;
    for (int f = 0; f < columns.length; f++) {
      if (differs(columns[f], reference[f])) {
        subtract(columns[f], reference[f], rows);
        found[size++] = f;
      }
    }
    differing = Arrays.copyOf(found, size);
  }

  private boolean differs(float[] values, float from) {
    int p = 0;
    while (p < count && values[p] == from) {
      p++;
    }
    return p < count;
  }

  private static void subtract(float[] values, float amount, int count) {
    for (int p = 0; p < count; p++) {
      values[p] -= amount;
    }
  }

  void score(Perceptron network, float[] logits) {
    float[][] inputs = differences;
    int last = network.layers().size() - 1;
    for (int l = 0; l <= last; l++) {
      Matrix weights = network.weights().get(l);
      float[] starts = network.biases().get(l).row(0);
      for (int f = 0; l == 0 && f < weights.rows(); f++) {
        Sums.add(starts, reference[f], weights.row(f));
      }
      if (l < last && l == hidden.size()) {
        hidden.add(new float[weights.columns()][capacity]);
      }
      float[][] outputs = l < last ? hidden.get(l) : new float[][] {logits};
      int[] used = l == 0 ? differing : IntStream.range(0, inputs.length).toArray();
      for (int from = 0; from < outputs.length; from += UNITS) {
        int to = Math.min(outputs.length, from + UNITS);
        for (int unit = from; unit < to; unit++) {
          Arrays.fill(outputs[unit], 0, count, starts[unit]);
        }
        weigh(inputs, used, weights, outputs, from, to);
        for (int unit = from; l < last && unit < to; unit++) {
          rectify(outputs[unit], count);
        }
      }
      inputs = outputs;
    }
  }

  /** The last group of inputs is filled up with ones of no weight. */
  private void weigh(
      float[][] inputs, int[] used, Matrix weights, float[][] sums, int from, int to) {
    float[][] group = new float[INPUTS][];
    float[] factors = new float[INPUTS];
    for (int at = 0; at < used.length; at += INPUTS) {
      int size = Math.min(INPUTS, used.length - at);
      for (int k = 0; k < INPUTS; k++) {
        group[k] = inputs[used[k < size ? at + k : at]];
      }
      for (int unit = from; unit < to; unit++) {
        for (int k = 0; k < INPUTS; k++) {
          factors[k] = k < size ? weights.get(used[at + k], unit) : 0;
        }
        addFour(group, factors, sums[unit], count);
      }
    }
  }

  private static void addFour(float[][] inputs, float[] weights, float[] sums, int count) {
    float[] a = inputs[0];
    float[] b = inputs[1];
    float[] c = inputs[2];
    float[] d = inputs[3];
    float wa = weights[0];
    float wb = weights[1];
    float wc = weights[2];
    float wd = weights[3];
    for (int p = 0; p < count; p++) {
      sums[p] = sums[p] + wa * a[p] + wb * b[p] + wc * c[p] + wd * d[p];
    }
  }

  private static void rectify(float[] values, int count) {
    for (int p = 0; p < count; p++) {
      values[p] = Math.max(values[p], Rectifier.LEAK * values[p]);
    }
  }
}
