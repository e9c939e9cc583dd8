package org.lnclink.model.ranker.head;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.runtime.Progress;

class PerceptronsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private Perceptron train(Matrix rows, boolean[] labels, int steps) {
    ExampleRows examples =
        new ExampleRows(List.of(new TrainingExamples(rows.copy(), labels, 0)), random);
    return PerceptronTraining.train(examples, Task.MISSING.restraint, steps, 1, Progress.NONE);
  }

  private static float[] logits(Perceptron network, Matrix rows, float[] reference) {
    PerceptronScorer scorer = new PerceptronScorer(reference, rows.rows());
    float[] logits = new float[rows.rows()];
    scorer.take(rows.transposed().toRows(), rows.rows());
    scorer.score(network, logits);
    return logits;
  }

  @Test
  void logitsMatchThePerceptronAndSkippedFeaturesChangeNoBit() {
    Matrix rows = Matrix.gaussian(50, 7, random);
    Perceptron network = train(rows, new boolean[50], 3);
    float[] reference = rows.row(0);
    for (int row = 0; row < 20; row++) {
      rows.set(row, 1, reference[1]);
      rows.set(row, 4, reference[4]);
    }
    float[] all = logits(network, rows, reference);
    assertThat(all).containsExactly(network.apply(rows).data(), within(1e-5f));
    assertThat(logits(network, rows.rowRange(0, 20), reference)).isEqualTo(Arrays.copyOf(all, 20));
    assertThat(logits(network, rows.rowRange(0, 1), reference)).containsExactly(all[0]);
  }

  @Test
  void theChosenRowsGiveTheBatchsGradientOnAverage() {
    float[] errors = {0.9f, -0.02f, 0, 0.3f, -0.6f, 0.05f, 0.01f, 0};
    int starts = 10_000;
    float[] means = new float[errors.length];
    int[] chosen = new int[3];
    float[] gradients = new float[3];
    for (int start = 0; start < starts; start++) {
      PerceptronTraining.choose(errors, (start + 0.5) / starts, chosen, gradients);
      for (int k = 0; k < chosen.length; k++) {
        means[chosen[k]] += gradients[k] * errors.length / starts;
      }
    }
    assertThat(means).containsExactly(errors, within(1e-3f));
  }

  @Test
  void trainingLearnsTheChancesOfRowsThatComeSortedByLabel() {
    int size = 30_000;
    int positives = size / 6;
    Matrix rows = Matrix.gaussian(size, 3, random);
    boolean[] labels = new boolean[size];
    for (int row = 0; row < positives; row++) {
      labels[row] = true;
      rows.set(row, 0, rows.get(row, 0) + 1.5f);
    }
    Matrix standardised = rows.copy();
    Scaler.of(List.of(rows)).rewrite(standardised);
    float[] logits = train(rows, labels.clone(), 1000).apply(standardised).data();
    double prior = Math.log(1.0 / 5) - 1.5 * 1.5 / 2;
    assertThat(
            IntStream.range(0, size)
                .mapToDouble(row -> Math.abs(logits[row] - prior - 1.5 * rows.get(row, 0)))
                .average()
                .orElseThrow())
        .isLessThan(0.2);
  }
}
