package org.lnclink.model.ranker.head;

import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Fields;
import org.lnclink.math.linalg.Matrix;

/** Keeps the features that varied in training, standardised and clipped. */
public record Scaler(int[] kept, float[] means, float[] deviations) {
  private static final float CLIP = 8;
  private static final double CONSTANT = 1e-5;
  private static final int CACHED_ROWS = 64;

  static Scaler of(List<Matrix> parts) {
    int width = parts.get(0).columns();
    int rows = parts.stream().mapToInt(Matrix::rows).sum();
    double[] sums = new double[width];
    double[] squares = new double[width];
    float[] first = parts.get(0).row(0);
    for (Matrix part : parts) {
      for (int row = 0; row < part.rows(); row++) {
        add(part.data(), row * width, first, sums, squares);
      }
    }
    float[] means = new float[width];
    float[] deviations = new float[width];
    for (int f = 0; f < width; f++) {
      double mean = sums[f] / rows;
      means[f] = (float) (first[f] + mean);
      deviations[f] = (float) Math.sqrt(Math.max(0, squares[f] / rows - mean * mean));
    }
    int[] kept = IntStream.range(0, width).filter(f -> deviations[f] > CONSTANT).toArray();
    return new Scaler(kept, means, deviations);
  }

  /** Counts from the first row, so that a constant has no deviation at all. */
  private static void add(float[] data, int start, float[] first, double[] sums, double[] squares) {
    for (int f = 0; f < first.length; f++) {
      double value = (double) data[start + f] - first[f];
      sums[f] += value;
      squares[f] += value * value;
    }
  }

  /** Writes the first rows of all features into an array for each kept feature. */
  void write(Matrix rows, int count, float[][] columns) {
    for (int from = 0; from < count; from += CACHED_ROWS) {
      for (int k = 0; k < kept.length; k++) {
        gather(rows, kept[k], from, Math.min(count, from + CACHED_ROWS), columns[k]);
      }
    }
    for (int k = 0; k < kept.length; k++) {
      standardise(columns[k], count, means[kept[k]], deviations[kept[k]]);
    }
  }

  private static void gather(Matrix rows, int feature, int from, int to, float[] column) {
    float[] data = rows.data();
    int width = rows.columns();
    for (int row = from; row < to; row++) {
      column[row] = data[row * width + feature];
    }
  }

  /**
   * Turns a matrix of all features into one of the kept features, in place, as rows of its old
   * width.
   */
  void rewrite(Matrix rows) {
    float[] data = rows.data();
    for (int start = 0; start < data.length; start += means.length) {
      for (int k = 0; k < kept.length; k++) {
        data[start + k] = standardised(data[start + kept[k]], means[kept[k]], deviations[kept[k]]);
      }
    }
  }

  private static float standardised(float value, float mean, float deviation) {
    return Math.max(-CLIP, Math.min(CLIP, (value - mean) / deviation));
  }

  private static void standardise(float[] values, int count, float mean, float deviation) {
    for (int p = 0; p < count; p++) {
      values[p] = standardised(values[p], mean, deviation);
    }
  }

  Fields fields() {
    return new Fields().put("kept", kept).put("means", means).put("deviations", deviations);
  }

  static Scaler from(Fields fields) {
    return new Scaler(fields.ints("kept"), fields.floats("means"), fields.floats("deviations"));
  }
}
