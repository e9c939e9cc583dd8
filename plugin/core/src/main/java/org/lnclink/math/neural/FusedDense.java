package org.lnclink.math.neural;

import java.util.Collection;
import java.util.Objects;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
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
 * Deeplearning4j's dense layer without three costs that treble its time: it transposes each product
 * cell by cell, sums columns the same way, and repeats the product in the backward pass, where
 * {@link FusedActivation} has kept what it needs.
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

    /** Keeps the superclass from summing the bias's gradient itself. */
    @Override
    public boolean hasBias() {
      return false;
    }

    @Override
    public Pair<Gradient, INDArray> backpropGradient(INDArray epsilon, LayerWorkspaceMgr spaces) {
      Pair<Gradient, INDArray> result = super.backpropGradient(epsilon, spaces);
      INDArray bias = Objects.requireNonNull(gradientViews.get("b"));
      NativeArrays.write(((FusedActivation) layerConf().getActivationFn()).biasGradient(), bias);
      result.getFirst().setGradientFor("b", bias);
      return result;
    }

    @Override
    protected Pair<INDArray, INDArray> preOutputWithPreNorm(
        boolean training, boolean forBackprop, LayerWorkspaceMgr workspaces) {
      INDArray weights = getParam("W");
      INDArray sums =
          workspaces.createUninitialized(
              ArrayType.ACTIVATIONS, dataType, new long[] {weights.columns(), input.rows()}, 'f');
      if (!forBackprop) {
        Nd4j.gemm(weights, input, sums, true, true, 1, 0);
        sums.transpose().addiRowVector(getParam("b"));
      }
      return new Pair<>(sums.transpose(), sums.transpose());
    }
  }
}
