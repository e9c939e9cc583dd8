package org.lnclink.model.ranker.head;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Activation;
import org.lnclink.math.neural.Adam;
import org.lnclink.math.neural.Dropout;
import org.lnclink.math.neural.Linear;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.neural.Rectifier;
import org.lnclink.runtime.Progress;

/**
 * Trains one perceptron member. It uses the plain layers, because starting Deeplearning4j takes as
 * long as all the rest of the Link Ranker.
 *
 * <p>Most rows of a batch are already right and add next to nothing to its gradient. So the
 * backward pass takes rows in proportion to their errors, which leaves the gradient unbiased.
 */
final class PerceptronTraining {
  private static final int HIDDEN_LAYERS = 2;
  private static final int WIDTH = 48;
  private static final int BATCH = 512;
  private static final int BACKWARD = 192;
  private static final double PEAK_RATE = 0.01;

  /**
   * A batch is made of runs of the shuffled rows, which are far faster to read than single ones.
   */
  private static final int RUN = 16;

  /** A small set is gone through about this many times, after some steps to start with. */
  private static final int EPOCHS = 8;

  private static final int FEWEST_STEPS = 50;

  private final ExampleRows rows;
  private final SplittableRandom random;
  private final Parameters parameters = new Parameters();
  private final List<Hidden> layers = new ArrayList<>();
  private final Linear output;
  private final Matrix batch;
  private final Matrix targets = new Matrix(BATCH, 1);
  private final float[] logits = new float[BATCH];
  private final Matrix errors = new Matrix(BATCH, 1);
  private final int[] chosen = new int[BACKWARD];
  private final float[] chosenErrors = new float[BACKWARD];
  private final Matrix gradient = new Matrix(BACKWARD, WIDTH);

  private PerceptronTraining(ExampleRows rows, double dropout, long seed) {
    this.rows = rows;
    random = new SplittableRandom(seed);
    batch = new Matrix(BATCH, rows.width());
    for (int l = 0; l < HIDDEN_LAYERS; l++) {
      Linear linear = new Linear(parameters, l == 0 ? rows.width() : WIDTH, WIDTH, random);
      layers.add(new Hidden(linear, new Dropout(dropout, random)));
    }
    output = new Linear(parameters, WIDTH, 1, random);
  }

  static Perceptron train(
      ExampleRows rows, Task.Restraint restraint, int mostSteps, long seed, Progress progress) {
    PerceptronTraining training = new PerceptronTraining(rows, restraint.dropout(), seed);
    Adam adam = new Adam(training.parameters, restraint.decay());
    int steps = Math.min(mostSteps, FEWEST_STEPS + EPOCHS * rows.labels().length / BATCH);
    for (int step = 0; step < steps; step++) {
      progress.check();
      training.addGradient();
      adam.step(PEAK_RATE * Adam.warmUpThenDecay(step, steps));
    }
    return training.network();
  }

  private void addGradient() {
    for (int at = 0; at < BATCH; at += RUN) {
      draw(at);
    }
    Matrix x = batch;
    for (Hidden layer : layers) {
      x = layer.forward(x);
    }
    toLogits(x.data());
    Elementwise.sigmoid(logits, errors.data(), BATCH);
    choose(errors.add(-1, targets).data(), random.nextDouble(), chosen, chosenErrors);
    fromLogits(x.data());
    Matrix back = gradient;
    for (int l = HIDDEN_LAYERS - 1; l >= 0; l--) {
      layers.get(l).backwardToWeights(chosen, back);
      if (l > 0) {
        back = layers.get(l).toInput(back);
      }
    }
  }

  /**
   * The output layer is in plain Java: a BLAS takes longer to copy its input than this to use it.
   */
  private void toLogits(float[] inputs) {
    float[] weights = output.weights().value().data();
    float bias = output.bias().value().get(0, 0);
    for (int row = 0; row < BATCH; row++) {
      logits[row] = bias + dot(weights, inputs, row * WIDTH);
    }
  }

  /** Two sums, so that additions do not wait for each other. */
  private static float dot(float[] weights, float[] inputs, int at) {
    float even = 0;
    float odd = 0;
    for (int unit = 0; unit < WIDTH; unit += 2) {
      even += weights[unit] * inputs[at + unit];
      odd += weights[unit + 1] * inputs[at + unit + 1];
    }
    return even + odd;
  }

  private void fromLogits(float[] inputs) {
    float[] weights = output.weights().value().data();
    float[] ofWeights = output.weights().gradient().data();
    float[] ofInputs = gradient.data();
    for (int k = 0; k < BACKWARD; k++) {
      float error = chosenErrors[k];
      int from = chosen[k] * WIDTH;
      output.bias().gradient().data()[0] += error;
      for (int unit = 0; unit < WIDTH; unit++) {
        ofWeights[unit] += error * inputs[from + unit];
        ofInputs[k * WIDTH + unit] = error * weights[unit];
      }
    }
  }

  private void draw(int at) {
    boolean[] labels = rows.labels();
    int row = random.nextInt(labels.length);
    rows.copy(row, RUN, batch.data(), at * batch.columns());
    for (int k = 0; k < RUN; k++) {
      targets.data()[at + k] = labels[(row + k) % labels.length] ? 1 : 0;
    }
  }

  /**
   * Chooses rows by steps of equal length through the sizes of their errors, and gives each the
   * gradient of the batch's mean cross-entropy that it stands for.
   *
   * @param start from 0 to 1, the place of the choice within each step
   */
  static void choose(float[] errors, double start, int[] chosen, float[] gradients) {
    double total = 0;
    for (float error : errors) {
      total += Math.abs(error);
    }
    double step = total / chosen.length;
    int row = 0;
    double reached = Math.abs(errors[0]);
    for (int k = 0; k < chosen.length; k++) {
      while (reached < (start + k) * step && row < errors.length - 1) {
        reached += Math.abs(errors[++row]);
      }
      chosen[k] = row;
      gradients[k] = Math.copySign((float) (step / errors.length), errors[row]);
    }
  }

  private Perceptron network() {
    List<Perceptron.Layer> shapes = new ArrayList<>();
    for (int l = 0; l < HIDDEN_LAYERS; l++) {
      shapes.add(new Perceptron.Layer(WIDTH, Activation.LEAKY_RELU));
    }
    shapes.add(new Perceptron.Layer(1, Activation.IDENTITY));
    List<Linear> linears =
        Stream.concat(layers.stream().map(layer -> layer.linear), Stream.of(output)).toList();
    return new Perceptron(
        List.copyOf(shapes),
        linears.stream().map(linear -> linear.weights().value()).toList(),
        linears.stream().map(linear -> linear.bias().value()).toList());
  }

  /** A linear map, then a rectifier and dropout. */
  private static final class Hidden {
    final Linear linear;
    private final Dropout dropout;
    private final Matrix slopes = new Matrix(BATCH, WIDTH);
    private final Matrix chosenGates = new Matrix(BACKWARD, WIDTH);
    private final Matrix chosenInput;
    private final Matrix inputGradient;
    private Matrix input = slopes;

    /** What each sum was multiplied by, which is also its derivative. */
    private Matrix gates = slopes;

    Hidden(Linear linear, Dropout dropout) {
      this.linear = linear;
      this.dropout = dropout;
      chosenInput = new Matrix(BACKWARD, linear.weights().value().rows());
      inputGradient = new Matrix(BACKWARD, chosenInput.columns());
    }

    Matrix forward(Matrix x) {
      input = x;
      Matrix sums = linear.forward(x);
      Elementwise.rectifierSlopes(sums.data(), Rectifier.LEAK, slopes.data(), BATCH * WIDTH);
      gates = dropout.forward(slopes, true);
      return sums.multiply(gates);
    }

    /** Turns the gradient of the chosen rows' outputs into that of their sums, and uses it. */
    void backwardToWeights(int[] chosen, Matrix gradient) {
      gradient.multiply(gather(gates, chosen, chosenGates));
      linear
          .weights()
          .gradient()
          .setProduct(gather(input, chosen, chosenInput), true, gradient, false);
      addRows(gradient.data(), linear.bias().gradient().data());
    }

    Matrix toInput(Matrix ofSums) {
      return inputGradient.setProduct(ofSums, false, linear.weights().value(), true);
    }

    private static void addRows(float[] rows, float[] sums) {
      for (int at = 0; at < rows.length; at += 2 * WIDTH) {
        for (int unit = 0; unit < WIDTH; unit++) {
          sums[unit] += rows[at + unit] + rows[at + WIDTH + unit];
        }
      }
    }

    private static Matrix gather(Matrix source, int[] chosen, Matrix target) {
      int width = source.columns();
      for (int k = 0; k < chosen.length; k++) {
        System.arraycopy(source.data(), chosen[k] * width, target.data(), k * width, width);
      }
      return target;
    }
  }
}
