package org.lnclink.math.neural;

import java.util.Collection;
import java.util.Objects;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.deeplearning4j.optimize.api.TrainingListener;
import org.lnclink.math.linalg.NativeArrays;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Deeplearning4j's dense layer without four costs that treble its time: it transposes each product
 * cell by cell, sums columns the same way, works out a gradient for the network's input, and
 * repeats the product in the backward pass, where {@link FusedActivation} has kept what it needs.
 */
final class FusedDense extends DenseLayer {
  FusedDense(int inputs, int outputs, FusedActivation activation) {
    setNIn(inputs);
    setNOut(outputs);
    setActivationFn(activation);
    setBiasInit(0);
  }

  @Override
  public Layer instantiate(
      NeuralNetConfiguration configuration,
      Collection<TrainingListener> listeners,
      int index,
      INDArray parameters,
      boolean initialise,
      DataType type) {
    Running layer = new Running(configuration, type);
    layer.setListeners(listeners);
    layer.setIndex(index);
    layer.setParamsViewArray(parameters);
    layer.setParamTable(initializer().init(configuration, parameters, initialise));
    return layer;
  }

  private static final class Running
      extends org.deeplearning4j.nn.layers.feedforward.dense.DenseLayer {
    Running(NeuralNetConfiguration configuration, DataType type) {
      super(configuration, type);
    }

    @Override
    public INDArray activate(boolean training, LayerWorkspaceMgr workspaces) {
      INDArray weights = getParam("W");
      INDArray sums = byRows(workspaces, ArrayType.ACTIVATIONS, weights.columns());
      Nd4j.gemm(weights, input, sums, true, true, 1, 0);
      return activation().getActivation(sums.transpose().addiRowVector(getParam("b")), training);
    }

    @Override
    public Pair<Gradient, INDArray> backpropGradient(INDArray epsilon, LayerWorkspaceMgr spaces) {
      INDArray slopes = activation().backprop(epsilon, epsilon).getFirst();
      INDArray ofWeights = Objects.requireNonNull(gradientViews.get("W"));
      INDArray ofBias = Objects.requireNonNull(gradientViews.get("b"));
      Nd4j.gemm(input, slopes, ofWeights, true, false, 1, 0);
      NativeArrays.write(activation().biasGradient(), ofBias);
      Gradient both = new DefaultGradient();
      both.setGradientFor("W", ofWeights);
      both.setGradientFor("b", ofBias);
      if (index == 0) {
        return new Pair<>(both, null);
      }
      INDArray ofInput = byRows(spaces, ArrayType.ACTIVATION_GRAD, input.columns());
      Nd4j.gemm(getParam("W"), slopes, ofInput, false, true, 1, 0);
      return new Pair<>(both, ofInput.transpose());
    }

    private FusedActivation activation() {
      return (FusedActivation) layerConf().getActivationFn();
    }

    /**
     * A product must lie by columns, so this is the transpose of one with a row for each example.
     */
    private INDArray byRows(LayerWorkspaceMgr workspaces, ArrayType type, long width) {
      return workspaces.createUninitialized(type, dataType, new long[] {width, input.rows()}, 'f');
    }
  }
}
