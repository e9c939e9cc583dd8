package org.lnclink.math.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.Gradients;

class LayersTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private final Parameters parameters = new Parameters();

  private static Matrix row(float... values) {
    return Matrix.wrap(1, values.length, values);
  }

  private void checkGradients(
      Matrix x, UnaryOperator<Matrix> forward, UnaryOperator<Matrix> backward) {
    Matrix y = forward.apply(x);
    Matrix direction = Matrix.uniform(y.rows(), y.columns(), 1, random);
    Matrix gradient = backward.apply(direction).copy();
    DoubleSupplier loss = () -> forward.apply(x).dot(direction);
    Gradients.check(parameters, loss);
    Gradients.check("input", x, gradient, loss);
  }

  @Test
  void exponentialsAreAccurate() {
    float[] x = new float[4001];
    for (int i = 0; i < x.length; i++) {
      x[i] = (i - 2000) / 40f;
    }
    float[] exp = x.clone();
    float[] sigmoid = new float[x.length];
    float[] softplus = new float[x.length];
    Elementwise.expOfNegative(exp, 2001);
    Elementwise.sigmoid(x, sigmoid, x.length);
    Elementwise.softplus(x, softplus, x.length);
    for (int i = 0; i < x.length; i++) {
      double exact = Math.exp(x[i]);
      assertThat((double) exp[i]).isCloseTo(i <= 2000 ? exact : x[i], within(3e-6));
      assertThat((double) sigmoid[i]).isCloseTo(exact / (1 + exact), within(3e-6));
      assertThat((double) softplus[i]).isCloseTo(Math.log1p(exact), within(5e-6));
    }
  }

  @Test
  void smallExponentialsAreRightToAShare() {
    float[] x = new float[1401];
    for (int i = 0; i < x.length; i++) {
      x[i] = Elementwise.ACCURATE * (i - 700) / 700;
    }
    float[] exp = new float[x.length];
    Elementwise.expOfSmall(x.clone(), exp, x.length);
    for (int i = 0; i < x.length; i++) {
      assertThat(exp[i] / Math.exp(x[i])).isCloseTo(1, within(1e-5));
    }
  }

  @Test
  void linearIsAffine() {
    Linear linear = new Linear(parameters, 2, 1, random);
    linear.weights().value().paste(row(2, -1).transposed(), 0, 0);
    linear.bias().value().fill(0.5f);
    assertThat(linear.forward(row(3, 4)).data()).containsExactly(2.5f);
    checkGradients(Matrix.uniform(5, 2, 1, random), linear::forward, linear::backward);
  }

  @Test
  void rectifierLeaksBelowZero() {
    Rectifier leaky = new Rectifier(0.25);
    assertThat(leaky.forward(row(-2, 0, 1e-9f, 3)).data()).containsExactly(-0.5f, 0, 1e-9f, 3);
    checkGradients(Matrix.uniform(5, 4, 1, random), leaky::forward, leaky::backward);
  }

  @Test
  void layerNormStandardisesEachRow() {
    LayerNorm norm = new LayerNorm(parameters, 4);
    assertThat(norm.forward(row(1, 1, 5, 5)).data())
        .containsExactly(new float[] {-1, -1, 1, 1}, within(1e-5f));
    parameters.all().forEach(p -> p.value().add(Matrix.uniform(1, 4, 1, random)));
    checkGradients(Matrix.uniform(5, 4, 1, random), norm::forward, norm::backward);
  }

  @Test
  void layerNormIsAccurateFarFromZero() {
    assertThat(new LayerNorm(parameters, 4).forward(row(10001, 10001, 10005, 10005)).data())
        .containsExactly(new float[] {-1, -1, 1, 1}, within(1e-5f));
  }

  @Test
  void dropoutKeepsTheMeanAndMasksTheGradientAlike() {
    Dropout dropout = new Dropout(0.2, random);
    Matrix ones = new Matrix(500, 301).fill(1);
    Matrix first = dropout.forward(ones, true).copy();
    assertThat(first.dot(ones) / ones.data().length).isCloseTo(1, within(0.01));
    assertThat(first.row(499)).containsOnly(0, 1.25f);
    assertThat(dropout.backward(ones).data()).isEqualTo(first.data());
    assertThat(dropout.forward(ones, true).dot(first) / ones.data().length)
        .as("the next mask is independent")
        .isCloseTo(1, within(0.03));
    assertThat(dropout.forward(ones, false)).isSameAs(ones);
  }

  @Test
  void crossEntropyCountsACellAsPositiveAndAsNegative() {
    CrossEntropy loss = new CrossEntropy(new float[] {1, 2, 0}, new float[] {0, 3, 0});
    Matrix gradient = new Matrix(1, 3);
    // The probabilities are 1/2 and 3/4; the last cell does not count.
    assertThat(loss.measure(row(0, (float) Math.log(3), 7), gradient))
        .isCloseTo(Math.log(2) + 2 * Math.log(4.0 / 3) + 3 * Math.log(4), within(1e-4));
    assertThat(gradient.data()).containsExactly(new float[] {-0.5f, 1.75f, 0}, within(1e-5f));
  }

  @Test
  void adamFirstMovesByTheRateAndDecaysOnlyMatrices() {
    Parameter weight = parameters.matrix(row(2));
    Parameter bias = parameters.vector(row(2));
    Adam adam = new Adam(parameters, 0.5);
    weight.gradient().fill(3);
    bias.gradient().fill(-3);
    adam.step(0.1);
    assertThat(weight.value().get(0, 0)).isCloseTo(2 * 0.95f - 0.1f, within(1e-6f));
    assertThat(bias.value().get(0, 0)).isCloseTo(2.1f, within(1e-6f));
    // With no new gradient: (0.27 / 0.19) / √(0.008991 / 0.001999) = 0.67006.
    adam.step(0.1);
    assertThat(bias.value().get(0, 0)).isCloseTo(2.167006f, within(1e-5f));
  }

  @Test
  void theRateRisesOverATenthAndThenFalls() {
    assertThat(IntStream.of(0, 1, 2, 11, 19).mapToDouble(s -> Adam.warmUpThenDecay(s, 20)))
        .containsExactly(0.5, 1.0, 1.0, 0.5, 1 / 18.0);
    assertThat(Adam.warmUpThenDecay(0, 1)).isEqualTo(1);
  }

  @Test
  void attentionOnAWorkedExample() {
    Attention attention =
        new Attention(parameters, 1, 1, new float[] {2, 1}, random, Progress.NONE);
    parameters.all().forEach(p -> p.value().fill(p.decays() ? 1 : 0));
    // Queries, keys and values are the inputs 0, 0 and 1.
    assertThat(attention.forward(row(0, 1).transposed()).data())
        .containsExactly(new float[] {1 / 3f, (float) (Math.E / (2 + Math.E))}, within(1e-5f));
  }

  /** Small inputs are shifted by the bound on their scores, and large ones by the greatest. */
  @ParameterizedTest
  @ValueSource(ints = {1, 4, 12, 20})
  void attentionAgreesWithTheDefinitionAcrossBlocksAndParts(int largest) {
    int rows = 1100;
    float[] counts = counts(rows);
    Attention attention = new Attention(parameters, 4, 2, counts, random, Progress.NONE);
    Matrix x = Matrix.uniform(rows, 4, largest, random);
    Matrix y = attention.forward(x);
    Matrix projected = x.times(value(0)).addToRows(value(1).data());
    for (int i = 0; i < rows; i += 61) {
      Matrix mixed = new Matrix(1, 4);
      for (int f = 0; f < 4; f++) {
        int head = f / 2 * 2;
        double total = 0;
        double sum = 0;
        for (int j = 0; j < rows; j++) {
          double score =
              projected.get(i, head) * projected.get(j, 4 + head)
                  + projected.get(i, head + 1) * projected.get(j, 5 + head);
          double weight = counts[j] * Math.exp(score / Math.sqrt(2));
          total += weight;
          sum += weight * projected.get(j, 8 + f);
        }
        mixed.set(0, f, (float) (sum / total));
      }
      assertThat(y.row(i))
          .containsExactly(mixed.times(value(2)).add(value(3)).data(), within(1e-3f));
    }
  }

  @ParameterizedTest
  @CsvSource({"1030,1,3,true", "1030,1,8,true", "1450,2,3,false", "1450,2,8,false"})
  void attentionGradientsHoldAcrossBlocksAndParts(int rows, int heads, int largest, boolean kept) {
    assertThat(Attention.keptCells(rows, heads) > 0).isEqualTo(kept);
    Attention attention = new Attention(parameters, 2, heads, counts(rows), random, Progress.NONE);
    checkGradients(
        Matrix.uniform(rows, 2, largest, random), attention::forward, attention::backward);
  }

  @Test
  void blockGradients() {
    TransformerBlock block =
        new TransformerBlock(parameters, 6, 2, 0, counts(7), random, Progress.NONE);
    checkGradients(Matrix.uniform(7, 6, 1, random), x -> block.forward(x, true), block::backward);
  }

  private Matrix value(int parameter) {
    return parameters.all().get(parameter).value();
  }

  private float[] counts(int rows) {
    float[] counts = new float[rows];
    for (int i = 0; i < rows; i++) {
      counts[i] = 1 + random.nextInt(4);
    }
    return counts;
  }
}
