package org.lnclink.model.ranker;

import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.data.Progress;
import org.lnclink.neural.Activation;
import org.lnclink.neural.Adam;
import org.lnclink.neural.Dropout;
import org.lnclink.neural.Elementwise;
import org.lnclink.neural.Linear;
import org.lnclink.neural.Matrix;
import org.lnclink.neural.Parameters;
import org.lnclink.neural.Perceptron;
import org.lnclink.neural.Rectifier;

/** Trains the perceptron members. */
final class Perceptrons {
  private Perceptrons() {}

  static Perceptron train(
      Matrix rows, boolean[] labels, int mostSteps, long seed, Progress progress) {
    int WIDTH = 48;
    int BATCH = 512;
    double DROPOUT = 0.1;
    double RATE = 0.01;
    double DECAY = 0.1;
    int steps = Math.min(mostSteps, 50 + 8 * rows.rows() / BATCH);
    SplittableRandom random = new SplittableRandom(seed);
    int inputs = rows.columns();
    Matrix batch = new Matrix(BATCH, inputs);
    float[] targets = new float[BATCH];
    Runnable fill =
        () -> {
          for (int b = 0; b < BATCH; b++) {
            int row = random.nextInt(labels.length);
            System.arraycopy(rows.data(), row * inputs, batch.data(), b * inputs, inputs);
            targets[b] = labels[row] ? 1 : 0;
          }
        };
    Parameters parameters = new Parameters();
    List<Linear> linears =
        List.of(
            new Linear(parameters, inputs, WIDTH, random),
            new Linear(parameters, WIDTH, WIDTH, random),
            new Linear(parameters, WIDTH, 1, random));
    List<Rectifier> rectifiers =
        List.of(new Rectifier(Rectifier.LEAK), new Rectifier(Rectifier.LEAK));
    List<Dropout> dropouts = List.of(new Dropout(DROPOUT, random), new Dropout(DROPOUT, random));
    Adam adam = new Adam(parameters, DECAY);
    Matrix errors = new Matrix(BATCH, 1);
    for (int step = 0; step < steps; step++) {
      progress.check();
      fill.run();
      Matrix x = linears.get(0).forward(batch);
      for (int l = 0; l < 2; l++) {
        x = linears.get(l + 1).forward(dropouts.get(l).forward(rectifiers.get(l).forward(x), true));
      }
      Elementwise.sigmoid(x.data(), errors.data(), BATCH);
      Matrix gradient = errors.add(-1, Matrix.wrap(BATCH, 1, targets)).scale(1f / BATCH);
      for (int l = 1; l >= 0; l--) {
        gradient =
            rectifiers
                .get(l)
                .backward(dropouts.get(l).backward(linears.get(l + 1).backward(gradient)));
      }
      linears.get(0).backwardToWeights(gradient);
      adam.step(RATE * Adam.warmUpThenDecay(step, steps));
    }
    Perceptron.Layer hidden = new Perceptron.Layer(WIDTH, Activation.LEAKY_RELU, DROPOUT);
    return new Perceptron(
        List.of(hidden, hidden, new Perceptron.Layer(1, Activation.IDENTITY, 0)),
        linears.stream().map(linear -> linear.weights().value()).toList(),
        linears.stream().map(linear -> linear.bias().value()).toList());
  }
}
