package org.lnclink.embedding;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Activation;
import org.lnclink.math.neural.FeedForward;
import org.lnclink.math.neural.FeedForward.Batch;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.neural.Perceptron.Layer;
import org.lnclink.runtime.Progress;

/**
 * SDNE on one network.
 *
 * <p>Nodes with the same neighbours form a group, which is one row and one column. Its row counts
 * once for each member, and its column is scaled by the root of their number. That is the loss of
 * the whole network with the members' weights tied.
 */
final class SdneAutoencoder {
  private static final int CODE_LAYER = 1;

  /** The input, and the last layer's values, slopes and gradient. */
  private static final int SQUARE_MATRICES = 4;

  /**
   * @param losses for each epoch: the loss, and its second-order, first-order and weight terms
   */
  record Fit(float[][] codes, double[][] losses) {}

  private final SdneSettings settings;
  private final Twins twins;
  private final int[][] neighbours;
  private final float[] roots;

  SdneAutoencoder(SimilarityNetwork network, SdneSettings settings, Progress progress) {
    this.settings = settings;
    // Two joined nodes with the same other neighbours get equal rows only through self edges.
    Twins joined = Twins.of(network.size(), network::closedRow, progress);
    twins = Twins.of(network.size(), node -> row(network, joined, node), progress);
    neighbours = new int[twins.size()][];
    roots = new float[twins.size()];
    for (int a = 0; a < neighbours.length; a++) {
      progress.check();
      float[] row = twins.pick(row(network, joined, twins.firsts()[a]));
      neighbours[a] = IntStream.range(0, row.length).filter(b -> row[b] != 0).toArray();
      roots[a] = (float) Math.sqrt(twins.counts()[a]);
    }
  }

  private static float[] row(SimilarityNetwork network, Twins joined, int node) {
    float[] row = network.closedRow(node);
    row[node] = joined.counts()[joined.groupOf()[node]] > 1 ? 1 : 0;
    return row;
  }

  /** The number of joined pairs of different nodes. */
  long edgeCount() {
    long ends = 0;
    for (int a = 0; a < neighbours.length; a++) {
      for (int b : neighbours[a]) {
        ends += (long) twins.counts()[a] * (long) (twins.counts()[b] - (a == b ? 1 : 0));
      }
    }
    return ends / 2;
  }

  /** The heap that training needs. */
  long bytes() {
    long size = twins.size();
    long hidden = settings.hiddenWidth() + settings.width();
    return Float.BYTES * (size * (SQUARE_MATRICES * size + 12 * hidden) + 2 * hidden * hidden);
  }

  Perceptron start(SplittableRandom random) {
    return Perceptron.random(
        twins.size(),
        List.of(
            new Layer(settings.hiddenWidth(), Activation.LEAKY_RELU),
            new Layer(settings.width(), Activation.TANH),
            new Layer(settings.hiddenWidth(), Activation.LEAKY_RELU),
            new Layer(twins.size(), Activation.IDENTITY)),
        random);
  }

  Matrix inputs() {
    Matrix inputs = new Matrix(twins.size(), twins.size());
    for (int a = 0; a < neighbours.length; a++) {
      for (int b : neighbours[a]) {
        inputs.set(a, b, roots[b]);
      }
    }
    return inputs;
  }

  /** All nodes as one batch, whose two terms are noted in places 1 and 2 as they are measured. */
  Batch batch(Matrix inputs, double[] terms) {
    return new Batch(
        inputs,
        Map.of(
            Batch.OUTPUT,
            (outputs, gradient) -> terms[1] = secondOrder(outputs, gradient),
            CODE_LAYER,
            (codes, gradient) -> terms[2] = firstOrder(codes, gradient)));
  }

  Fit train(SplittableRandom random, Progress progress) {
    Matrix inputs = inputs();
    double[][] losses = new double[settings.epochs()][4];
    FeedForward.Plan plan =
        new FeedForward.Plan(settings.epochs(), settings.learningRate(), settings.penalty());
    FeedForward.Trained trained =
        FeedForward.train(start(random), epoch -> batch(inputs, losses[epoch]), plan, progress);
    for (int epoch = 0; epoch < losses.length; epoch++) {
      double[] terms = losses[epoch];
      terms[0] = trained.losses()[epoch];
      terms[3] = terms[0] - (terms[1] + terms[2]);
    }
    float[][] codes = trained.network().first(CODE_LAYER + 1).apply(inputs).toRows();
    return new Fit(twins.spread(codes), losses);
  }

  /** Equation 24. */
  double secondOrder(Matrix outputs, Matrix gradient) {
    int size = neighbours.length;
    float edgeWeight = (float) (settings.edgeWeight() * settings.edgeWeight());
    float[] values = outputs.data();
    double loss = 0;
    for (int a = 0; a < size; a++) {
      float count = twins.counts()[a];
      double sum = towardsZero(values, gradient.data(), a * size, (a + 1) * size, 2 * count);
      for (int b : neighbours[a]) {
        float value = outputs.get(a, b);
        float error = value - roots[b];
        sum += edgeWeight * error * error - value * value;
        gradient.set(a, b, 2 * count * edgeWeight * error);
      }
      loss += count * sum;
    }
    return loss;
  }

  /** The squared error of a row, and its slopes, as if the node had no edge. */
  private static double towardsZero(float[] values, float[] slopes, int from, int to, float scale) {
    double sum = 0;
    for (int k = from; k < to; k++) {
      slopes[k] = scale * values[k];
      sum += values[k] * values[k];
    }
    return sum;
  }

  /** α times equation 25, which counts each edge from both ends. */
  double firstOrder(Matrix codes, Matrix gradient) {
    float[][] rows = codes.toRows();
    double loss = 0;
    for (int a = 0; a < rows.length; a++) {
      float[] pull = new float[codes.columns()];
      for (int b : neighbours[a]) {
        float weight = (float) settings.firstOrderWeight() * twins.counts()[a] * twins.counts()[b];
        float squares = 0;
        for (int k = 0; k < pull.length; k++) {
          float gap = rows[a][k] - rows[b][k];
          pull[k] += 4 * weight * gap;
          squares += gap * gap;
        }
        loss += weight * squares;
      }
      gradient.paste(Matrix.wrap(1, pull.length, pull), a, 0);
    }
    return loss;
  }
}
