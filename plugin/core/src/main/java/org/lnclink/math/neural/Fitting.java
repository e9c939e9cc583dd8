package org.lnclink.math.neural;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.deeplearning4j.nn.api.Updater;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.weights.WeightInit;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.NativeArrays;
import org.lnclink.math.neural.FeedForward.Batch;
import org.lnclink.math.neural.FeedForward.Plan;
import org.lnclink.math.neural.FeedForward.Trained;
import org.lnclink.runtime.Progress;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.MemoryWorkspaceManager;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.IUpdater;
import org.nd4j.linalg.learning.regularization.L2Regularization;
import org.nd4j.linalg.learning.regularization.Regularization;

/** One training run inside Deeplearning4j. */
final class Fitting {
  private final Perceptron start;
  private final Plan plan;
  private final List<FusedActivation> activations = new ArrayList<>();
  private final MultiLayerNetwork network;

  Fitting(Perceptron start, Plan plan, IUpdater rule) {
    this.start = start;
    this.plan = plan;
    // The losses bring their own scale, so nothing is divided by the size of the batch.
    NeuralNetConfiguration.Builder common =
        new NeuralNetConfiguration.Builder()
            .seed(0)
            .dataType(DataType.FLOAT)
            .miniBatch(false)
            .weightInit(WeightInit.ZERO)
            .updater(rule);
    List<Regularization> shrinking = new ArrayList<>();
    if (plan.penalty() > 0) {
      shrinking.add(new Penalty(plan.penalty()));
    }
    NeuralNetConfiguration.ListBuilder layers = common.list().validateOutputLayerConfig(false);
    for (int l = 0; l < start.layers().size(); l++) {
      FusedActivation activation = new FusedActivation(start.layers().get(l).activation());
      activations.add(activation);
      Matrix weights = start.weights().get(l);
      FusedDense layer = new FusedDense(weights.rows(), weights.columns(), activation);
      layer.setRegularization(shrinking);
      layers.layer(layer);
    }
    layers.layer(new LossLayer.Builder(new FusedLoss()).build());
    network = new MultiLayerNetwork(layers.build());
  }

  Trained run(IntFunction<Batch> batches, Progress progress) {
    progress.check();
    network.init();
    Held held = new Held();
    try {
      for (int l = 0; l < activations.size(); l++) {
        NativeArrays.write(start.weights().get(l), network.getParam(l + "_W"));
        NativeArrays.write(start.biases().get(l), network.getParam(l + "_b"));
      }
      double[] losses = new double[plan.steps()];
      for (int step = 0; step < losses.length; step++) {
        progress.report(
            (double) step / losses.length, "Step " + (step + 1) + " of " + losses.length);
        losses[step] = fit(batches.apply(step), held);
      }
      return new Trained(result(), losses);
    } finally {
      network.clear();
      held.close();
      free();
    }
  }

  /** The library's own ways to close each force a full collection, which stalls all of KNIME. */
  private void free() {
    Updater updater = network.getUpdater(false);
    Stream.of(
            network.params(),
            network.getGradientsViewArray(),
            updater == null ? null : updater.getStateViewArray())
        .filter(array -> array != null && array.closeable())
        .forEach(INDArray::close);
    MemoryWorkspaceManager manager = Nd4j.getWorkspaceManager();
    for (MemoryWorkspace workspace : manager.getAllWorkspacesForCurrentThread()) {
      workspace.destroyWorkspace(true);
      manager.destroyWorkspace(workspace);
    }
  }

  private double fit(Batch batch, Held held) {
    Map<Integer, FeedForward.Loss> losses = batch.losses();
    for (int l = 0; l < activations.size(); l++) {
      activations.get(l).judgeBy(losses.get(l == activations.size() - 1 ? Batch.OUTPUT : l));
    }
    held.hold(batch.inputs());
    network.fit(held.inputs, held.labels);
    return network.score() + activations.stream().mapToDouble(FusedActivation::loss).sum();
  }

  private Perceptron result() {
    List<Matrix> weights = new ArrayList<>();
    List<Matrix> biases = new ArrayList<>();
    for (int l = 0; l < activations.size(); l++) {
      weights.add(NativeArrays.read(network.getParam(l + "_W"), null));
      biases.add(NativeArrays.read(network.getParam(l + "_b"), null));
    }
    return new Perceptron(start.layers(), weights, biases);
  }

  /** The batch in native memory. The losses know their own targets, so the labels stay empty. */
  private static final class Held {
    private INDArray inputs = Nd4j.create(DataType.FLOAT, 1, 1);
    private INDArray labels = Nd4j.create(DataType.FLOAT, 1, 1);

    void hold(Matrix rows) {
      if (inputs.rows() != rows.rows() || inputs.columns() != rows.columns()) {
        close();
        inputs = Nd4j.create(DataType.FLOAT, rows.rows(), rows.columns());
        labels = Nd4j.create(DataType.FLOAT, rows.rows(), 1);
      }
      NativeArrays.write(rows, inputs);
    }

    void close() {
      inputs.close();
      labels.close();
    }
  }

  /** A multiple of the squared weights. ND4J's own sum of them takes longer than the whole step. */
  private static final class Penalty extends L2Regularization {
    Penalty(double penalty) {
      super(2 * penalty);
    }

    @Override
    public double score(INDArray weights, int iteration, int epoch) {
      return l2.valueAt(iteration, epoch) / 2 * NativeArrays.squares(weights);
    }

    @Override
    public Regularization clone() {
      return this;
    }
  }
}
