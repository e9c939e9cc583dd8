package org.lnclink.math.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Natives;
import org.lnclink.math.neural.FeedForward.Batch;
import org.lnclink.math.neural.FeedForward.Plan;
import org.lnclink.math.neural.FeedForward.Trained;
import org.lnclink.math.neural.Perceptron.Layer;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.Gradients;
import org.lnclink.testing.Threads;
import org.nd4j.linalg.factory.Nd4j;

class FeedForwardTest {
  private final Matrix rows = Matrix.uniform(200, 3, 1, new SplittableRandom(1));

  /** Whether the first two inputs have the same sign, which no line separates. */
  private Batch batch() {
    float[] positives = new float[rows.rows()];
    float[] negatives = new float[rows.rows()];
    for (int i = 0; i < rows.rows(); i++) {
      (rows.get(i, 0) * rows.get(i, 1) > 0 ? positives : negatives)[i] = 1f / rows.rows();
    }
    return new Batch(rows, Map.of(Batch.OUTPUT, new CrossEntropy(positives, negatives)::measure));
  }

  private static Perceptron start(long seed) {
    return Perceptron.random(
        3,
        List.of(
            new Layer(12, Activation.TANH),
            new Layer(12, Activation.TANH),
            new Layer(1, Activation.IDENTITY)),
        new SplittableRandom(seed));
  }

  private Trained train(int steps, long seed, Progress progress) {
    return FeedForward.train(start(seed), step -> batch(), new Plan(steps, 0.05, 0), progress);
  }

  @Test
  void learnsWhatNoLineSeparates() {
    Trained trained = train(80, 1, Progress.NONE);
    double untrained =
        batch().losses().get(Batch.OUTPUT).measure(start(1).apply(rows), new Matrix(200, 1));
    assertThat(trained.losses()[0]).isGreaterThan(0.6).isCloseTo(untrained, within(1e-5));
    assertThat(trained.losses()[79]).isLessThan(0.25);
  }

  @Test
  void gradientsAreRight() {
    Perceptron start = start(2);
    Plan plan = new Plan(1, 1, 0);
    Gradients.check(start, () -> PlainDescent.step(start, batch(), plan));
  }

  @Test
  void stepsAsOurOwnAdamDoes() {
    Perceptron start = start(0);
    Plan plan = new Plan(1, 0.1, 0);
    Perceptron after = FeedForward.train(start, step -> batch(), plan, Progress.NONE).network();
    float weight = after.weights().get(2).get(0, 0) - start.weights().get(2).get(0, 0);
    float bias = after.biases().get(2).get(0, 0) - start.biases().get(2).get(0, 0);
    assertThat(Math.abs(weight)).isCloseTo(0.1f, within(1e-3f));
    assertThat(Math.abs(bias)).isCloseTo(0.1f, within(1e-3f));
  }

  @Test
  void twoAtOnceEqualOneAfterTheOther() {
    List<float[]> apart = Threads.with(1, this::outputsOfTwoSeeds);
    assertThat(Threads.with(2, this::outputsOfTwoSeeds)).containsExactlyElementsOf(apart);
    assertThat(apart.get(0)).isNotEqualTo(apart.get(1));
  }

  private List<float[]> outputsOfTwoSeeds() {
    return Parallel.map(2, seed -> train(20, seed, Progress.NONE).network().apply(rows).data());
  }

  @Test
  void scoresTheSameAfterStoring() {
    assertThat(Perceptron.from(start(0).fields()).apply(rows).data())
        .isEqualTo(start(0).apply(rows).data());
  }

  @Test
  void cancellingLeavesNoWorkspace() {
    assertThatThrownBy(() -> train(1000, 1, new Cancelling(3)))
        .isInstanceOf(CancellationException.class);
    assertThat(Nd4j.getWorkspaceManager().getAllWorkspacesForCurrentThread()).isEmpty();
  }

  @Test
  void startsUnderAForeignContextLoaderAndLeavesOthersSettingsAlone() throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader empty = new URLClassLoader(new URL[0], null)) {
      thread.setContextClassLoader(empty);
      train(1, 1, Progress.NONE);
      assertThat(thread.getContextClassLoader()).isSameAs(empty);
    } finally {
      thread.setContextClassLoader(before);
    }
    assertThat(System.getProperties().stringPropertyNames())
        .noneMatch(key -> key.startsWith("org.bytedeco") || key.startsWith("org.nd4j"));
    assertThat(Pointer.maxPhysicalBytes()).isZero();
    assertThat(Loader.getCacheDir()).isEqualTo(Natives.folder().toFile().getCanonicalFile());
  }

  @Test
  void theFolderIsNamedAfterTheLibrariesInUse() throws IOException {
    assertThat(Natives.VERSION)
        .contains(Loader.getVersion("org.nd4j", "nd4j-native"))
        .contains(Loader.getVersion("org.bytedeco", "openblas"));
  }
}
