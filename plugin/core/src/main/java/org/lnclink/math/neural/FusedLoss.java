package org.lnclink.math.neural;

import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.lossfunctions.ILossFunction;

/**
 * The end of a network, which adds nothing: each {@link FusedActivation} brings its own term of the
 * loss. So the network's score is the penalty on the weights alone.
 */
final class FusedLoss implements ILossFunction {
  @Override
  public INDArray computeGradient(
      INDArray labels, INDArray outputs, IActivation activation, INDArray mask) {
    return outputs.like();
  }

  @Override
  public double computeScore(
      INDArray labels, INDArray outputs, IActivation activation, INDArray mask, boolean average) {
    return 0;
  }

  @Override
  public Pair<Double, INDArray> computeGradientAndScore(
      INDArray labels, INDArray outputs, IActivation activation, INDArray mask, boolean average) {
    return new Pair<>(0.0, outputs.like());
  }

  @Override
  public INDArray computeScoreArray(
      INDArray labels, INDArray outputs, IActivation activation, INDArray mask) {
    throw new UnsupportedOperationException("A loss term has no value for a single example.");
  }

  @Override
  public String name() {
    return "fused";
  }
}
