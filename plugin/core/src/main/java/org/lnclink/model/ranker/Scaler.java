package org.lnclink.model.ranker;

import java.util.stream.IntStream;
import org.lnclink.data.Fields;
import org.lnclink.neural.Matrix;

/** Keeps the features that varied in training, standardised and clipped. */
record Scaler(int[] kept, float[] means, float[] deviations) {
  private static final float CLIP = 8;
  private static final double CONSTANT = 1e-5;

  static Scaler of(Matrix rows) {
    int width = rows.columns();
    double[] sums = new double[width];
    double[] squares = new double[width];
    float[] data = rows.data();
    for (int start = 0; start < data.length; start += width) {
      for (int f = 0; f < width; f++) {
        // From the first row, so that a constant has no deviation at all.
        double value = (double) data[start + f] - data[f];
        sums[f] += value;
        squares[f] += value * value;
      }
    }
    float[] means = new float[width];
    float[] deviations = new float[width];
    for (int f = 0; f < width; f++) {
      double mean = sums[f] / rows.rows();
      means[f] = (float) (data[f] + mean);
      deviations[f] = (float) Math.sqrt(Math.max(0, squares[f] / rows.rows() - mean * mean));
    }
    int[] kept = IntStream.range(0, width).filter(f -> deviations[f] > CONSTANT).toArray();
    return new Scaler(kept, means, deviations);
  }

  Matrix apply(Matrix rows) {
    Matrix scaled = new Matrix(rows.rows(), kept.length);
    float[] from = rows.data();
    float[] to = scaled.data();
    for (int row = 0; row < rows.rows(); row++) {
      for (int k = 0; k < kept.length; k++) {
        int f = kept[k];
        float value = (from[row * means.length + f] - means[f]) / deviations[f];
        to[row * kept.length + k] = value > CLIP ? CLIP : value < -CLIP ? -CLIP : value;
      }
    }
    return scaled;
  }

  Fields fields() {
    return new Fields().put("kept", kept).put("means", means).put("deviations", deviations);
  }

  static Scaler from(Fields fields) {
    return new Scaler(fields.ints("kept"), fields.floats("means"), fields.floats("deviations"));
  }
}
