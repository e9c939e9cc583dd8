package org.lnclink.math.neural;

import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;

/** Brings each row to mean 0 and variance 1, then applies a learned gain and bias. */
public final class LayerNorm {
  private static final float EPSILON = 1e-5f;

  private final Parameter gain;
  private final Parameter bias;
  private float[] scales = new float[0];
  private Matrix standard = new Matrix(0, 0);
  private Matrix output = standard;
  private Matrix inputGradient = standard;

  public LayerNorm(Parameters parameters, int width) {
    gain = parameters.vector(new Matrix(1, width).fill(1));
    bias = parameters.vector(new Matrix(1, width));
  }

  public Matrix forward(Matrix x) {
    standard = Matrix.reuse(standard, x.rows(), x.columns());
    output = Matrix.reuse(output, x.rows(), x.columns());
    scales = new float[x.rows()];
    for (int i = 0; i < x.rows(); i++) {
      scales[i] = standardise(x.data(), standard.data(), i * x.columns(), x.columns());
    }
    output.fillRows(gain.value().data()).multiply(standard);
    return output.add(repeated(bias));
  }

  private static float standardise(float[] x, float[] into, int from, int width) {
    double sum = 0;
    double squares = 0;
    for (int k = from; k < from + width; k++) {
      double value = x[k];
      sum += value;
      squares += value * value;
    }
    float mean = (float) (sum / width);
    double variance = Math.max(0, (squares - sum * sum / width) / width);
    float scale = (float) (1 / Math.sqrt(variance + EPSILON));
    for (int k = from; k < from + width; k++) {
      into[k] = (x[k] - mean) * scale;
    }
    return scale;
  }

  /** The vector in each row, in the matrix that the backward pass will fill. */
  private Matrix repeated(Parameter vector) {
    inputGradient = Matrix.reuse(inputGradient, standard.rows(), standard.columns());
    return inputGradient.fillRows(vector.value().data());
  }

  public Matrix backward(Matrix gradient) {
    bias.gradient().add(Matrix.of(gradient.columnSums()));
    float[] slopes = inputGradient.data();
    Elementwise.multiply(gradient.data(), standard.data(), slopes, 0, slopes.length);
    gain.gradient().add(Matrix.of(inputGradient.columnSums()));
    repeated(gain).multiply(gradient);
    for (int i = 0; i < scales.length; i++) {
      project(slopes, standard.data(), i * standard.columns(), standard.columns(), scales[i]);
    }
    return inputGradient;
  }

  /** Removes the parts of a row's gradient that would change its mean or its variance. */
  private static void project(float[] slopes, float[] standard, int from, int width, float scale) {
    float sum = 0;
    float along = 0;
    for (int k = from; k < from + width; k++) {
      sum += slopes[k];
      along += slopes[k] * standard[k];
    }
    float mean = sum / width;
    float share = along / width;
    for (int k = from; k < from + width; k++) {
      slopes[k] = (slopes[k] - mean - share * standard[k]) * scale;
    }
  }
}
