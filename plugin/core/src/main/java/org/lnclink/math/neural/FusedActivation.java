package org.lnclink.math.neural;

import org.jspecify.annotations.Nullable;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.NativeArrays;
import org.lnclink.math.neural.FeedForward.Loss;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.activations.BaseActivationFunction;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A layer's activation and loss term, as one activation of Deeplearning4j. ND4J's own are not
 * vectorised.
 */
final class FusedActivation extends BaseActivationFunction {
  private final Activation activation;
  private @Nullable Loss term;
  private double loss;
  private Matrix values = new Matrix(0, 0);
  private Matrix slopes = values;
  private Matrix termGradient = values;
  private Matrix biasGradient = values;

  FusedActivation(Activation activation) {
    this.activation = activation;
  }

  /** Sets the loss term on this layer's outputs for the next step. */
  void judgeBy(@Nullable Loss next) {
    term = next;
    loss = 0;
  }

  /** The term's value in the last step. */
  double loss() {
    return loss;
  }

  @Override
  public INDArray getActivation(INDArray sums, boolean training) {
    activate(sums);
    NativeArrays.write(values, sums);
    return sums;
  }

  @Override
  public Pair<INDArray, INDArray> backprop(INDArray sums, INDArray outputGradient) {
    values = NativeArrays.read(outputGradient, values);
    Matrix gradient = values;
    if (term != null) {
      gradient.add(termGradient);
    }
    NativeArrays.write(gradient.multiply(slopes), sums);
    biasGradient = Matrix.of(gradient.columnSums());
    return new Pair<>(sums, null);
  }

  Matrix biasGradient() {
    return biasGradient;
  }

  private void activate(INDArray sums) {
    values = NativeArrays.read(sums, values);
    slopes = Matrix.reuse(slopes, values.rows(), values.columns());
    activation.apply(values.data(), slopes.data(), values.data().length);
    if (term != null) {
      termGradient = Matrix.reuse(termGradient, values.rows(), values.columns());
      loss = term.measure(values, termGradient);
    }
  }

  /** Deeplearning4j compares and hashes layers by value; each of these has its own state. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return activation.ordinal();
  }
}
