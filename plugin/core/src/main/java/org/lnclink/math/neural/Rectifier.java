package org.lnclink.math.neural;

import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;

/** LeakyReLU, or ReLU where the slope below zero is 0. */
public final class Rectifier {
  /** The slope of LeakyReLU throughout. */
  public static final float LEAK = 0.01f;

  private final float slope;
  private Matrix slopes = new Matrix(0, 0);
  private Matrix output = slopes;
  private Matrix inputGradient = slopes;

  public Rectifier(double slope) {
    this.slope = (float) slope;
  }

  public Matrix forward(Matrix x) {
    slopes = Matrix.reuse(slopes, x.rows(), x.columns());
    output = Matrix.reuse(output, x.rows(), x.columns());
    int count = x.data().length;
    Elementwise.rectifierSlopes(x.data(), slope, slopes.data(), count);
    Elementwise.multiply(x.data(), slopes.data(), output.data(), 0, count);
    return output;
  }

  public Matrix backward(Matrix gradient) {
    inputGradient = Matrix.reuse(inputGradient, slopes.rows(), slopes.columns());
    Elementwise.multiply(
        gradient.data(), slopes.data(), inputGradient.data(), 0, slopes.data().length);
    return inputGradient;
  }
}
