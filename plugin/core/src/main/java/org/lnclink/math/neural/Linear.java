package org.lnclink.math.neural;

import java.util.SplittableRandom;
import org.lnclink.math.linalg.Matrix;

/** y = xW + b for each row x. W and b start uniform within ±1/√inputs. */
public final class Linear {
  private final Parameter weights;
  private final Parameter bias;
  private Matrix input = new Matrix(0, 0);
  private Matrix output = input;
  private Matrix inputGradient = input;

  public Linear(Parameters parameters, int inputs, int outputs, SplittableRandom random) {
    double bound = 1 / Math.sqrt(inputs);
    weights = parameters.matrix(Matrix.uniform(inputs, outputs, bound, random));
    bias = parameters.vector(Matrix.uniform(1, outputs, bound, random));
  }

  public Parameter weights() {
    return weights;
  }

  public Parameter bias() {
    return bias;
  }

  public Matrix forward(Matrix x) {
    input = x;
    output = Matrix.reuse(output, x.rows(), weights.value().columns());
    return output.fillRows(bias.value().data()).addProduct(x, false, weights.value(), false);
  }

  /** Returns the gradient of the input. */
  public Matrix backward(Matrix gradient) {
    backwardToWeights(gradient);
    inputGradient = Matrix.reuse(inputGradient, input.rows(), input.columns());
    return inputGradient.setProduct(gradient, false, weights.value(), true);
  }

  /** The backward pass of a layer whose input is fixed. */
  public void backwardToWeights(Matrix gradient) {
    weights.gradient().addProduct(input, true, gradient, false);
    bias.gradient().add(Matrix.wrap(1, gradient.columns(), gradient.columnSums()));
  }
}
