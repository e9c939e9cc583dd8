package org.lnclink.model.ranker.head;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Sums;
import org.lnclink.math.neural.Activation;
import org.lnclink.math.neural.Adam;
import org.lnclink.math.neural.Dropout;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.neural.Rectifier;
import org.lnclink.runtime.Progress;

/**
 * Trains the perceptron members. It uses the plain layers, because starting Deeplearning4j takes as
 * long as all the rest of the Link Ranker.
 */
final class Perceptrons {
  private static final int HIDDEN_LAYERS = 2;
  private static final int WIDTH = 48;
  private static final int BATCH = 512;
  private static final double PEAK_RATE = 0.01;

  /** A small set is gone through about this many times, after some steps to start with. */
  private static final int EPOCHS = 8;

  private static final int FEWEST_STEPS = 50;

  private Perceptrons() {}

  static Perceptron train(
      ExampleRows rows, Task.Restraint restraint, int mostSteps, long seed, Progress progress) {
    SplittableRandom random = new SplittableRandom(seed);
    int inputs = rows.width();
    Parameters parameters = new Parameters();
    List<Linear> linears = new ArrayList<>();
    List<Rectifier> rectifiers = new ArrayList<>();
    List<Dropout> dropouts = new ArrayList<>();
    List<Perceptron.Layer> layers = new ArrayList<>();
    for (int l = 0; l < HIDDEN_LAYERS; l++) {
      linears.add(new Linear(parameters, l == 0 ? inputs : WIDTH, WIDTH, random));
      rectifiers.add(new Rectifier(Rectifier.LEAK));
      dropouts.add(new Dropout(restraint.dropout(), random));
      layers.add(new Perceptron.Layer(WIDTH, Activation.LEAKY_RELU));
    }
    linears.add(new Linear(parameters, WIDTH, 1, random));
    layers.add(new Perceptron.Layer(1, Activation.IDENTITY));

    Adam adam = new Adam(parameters, restraint.decay());
    Matrix batch = new Matrix(BATCH, inputs);
    Matrix targets = new Matrix(BATCH, 1);
    Matrix errors = new Matrix(BATCH, 1);
    int steps = Math.min(mostSteps, FEWEST_STEPS + EPOCHS * rows.labels().length / BATCH);
    for (int step = 0; step < steps; step++) {
      progress.check();
      draw(rows, batch, targets, random);
      Matrix x = linears.get(0).forward(batch);
      for (int l = 0; l < HIDDEN_LAYERS; l++) {
        x = linears.get(l + 1).forward(dropouts.get(l).forward(rectifiers.get(l).forward(x), true));
      }
      // The gradient of the mean cross-entropy with respect to the logits.
      Elementwise.sigmoid(x.data(), errors.data(), BATCH);
      Matrix gradient = errors.add(-1, targets).scale(1f / BATCH);
      for (int l = HIDDEN_LAYERS - 1; l >= 0; l--) {
        gradient = dropouts.get(l).backward(linears.get(l + 1).backward(gradient));
        gradient = rectifiers.get(l).backward(gradient);
      }
      linears.get(0).backwardToWeights(gradient);
      adam.step(PEAK_RATE * Adam.warmUpThenDecay(step, steps));
    }
    return new Perceptron(
        List.copyOf(layers),
        linears.stream().map(linear -> linear.weights().value()).toList(),
        linears.stream().map(linear -> linear.bias().value()).toList());
  }

  /**
   * The logit of each row of these features. It is plain Java because a BLAS rounds a row by its
   * place in the batch, and a pair must score the same whatever it is scored with.
   */
  static float[] logits(Perceptron network, float[][] columns) {
    float[][] inputs = columns;
    int last = network.layers().size() - 1;
    for (int l = 0; l <= last; l++) {
      Matrix weights = network.weights().get(l);
      float[][] outputs = new float[weights.columns()][columns[0].length];
      for (int unit = 0; unit < outputs.length; unit++) {
        Arrays.fill(outputs[unit], network.biases().get(l).get(0, unit));
        weigh(inputs, weights, unit, outputs[unit]);
        if (l < last) {
          rectify(outputs[unit]);
        }
      }
      inputs = outputs;
    }
    return inputs[0];
  }

  private static void weigh(float[][] inputs, Matrix weights, int unit, float[] sums) {
    int f = 0;
    for (; f + 4 <= inputs.length; f += 4) {
      addFour(inputs, f, weights, unit, sums);
    }
    for (; f < inputs.length; f++) {
      Sums.add(sums, weights.get(f, unit), inputs[f]);
    }
  }

  private static void addFour(float[][] inputs, int f, Matrix weights, int unit, float[] sums) {
    float[] a = inputs[f];
    float[] b = inputs[f + 1];
    float[] c = inputs[f + 2];
    float[] d = inputs[f + 3];
    float wa = weights.get(f, unit);
    float wb = weights.get(f + 1, unit);
    float wc = weights.get(f + 2, unit);
    float wd = weights.get(f + 3, unit);
    for (int p = 0; p < sums.length; p++) {
      sums[p] += wa * a[p] + wb * b[p] + wc * c[p] + wd * d[p];
    }
  }

  private static void rectify(float[] values) {
    for (int p = 0; p < values.length; p++) {
      values[p] = Math.max(values[p], Rectifier.LEAK * values[p]);
    }
  }

  private static void draw(
      ExampleRows rows, Matrix batch, Matrix targets, SplittableRandom random) {
    boolean[] labels = rows.labels();
    for (int b = 0; b < BATCH; b++) {
      int row = random.nextInt(labels.length);
      rows.copy(row, batch.data(), b * rows.width());
      targets.data()[b] = labels[row] ? 1 : 0;
    }
  }
}
