package org.lnclink.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.FeedForward;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.neural.PlainDescent;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.Gradients;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Threads;

class SdneTest {
  /** Nodes 0 and 1 are joined twins, 2 joins them to 3, and 4 is alone. */
  private static final float[][] KITE = {
    {1, 0.9f, 0.8f, 0.1f, 0},
    {0.9f, 1, 0.75f, 0.7f, 0},
    {0.8f, 0.75f, 1, 0.8f, 0},
    {0.1f, 0.7f, 0.8f, 1, 0},
    {0, 0, 0, 0, 1}
  };

  private static SdneAutoencoder kite(String... settings) {
    return new SdneAutoencoder(
        new SimilarityNetwork(KITE, 0.75, true),
        Settings.of(SdneSettings.class, settings),
        Progress.NONE);
  }

  /** Two rings of twelve, each node joined to the next two. */
  private static Similarity rings(Side side) {
    float[][] values = new float[24][24];
    for (int i = 0; i < 24; i++) {
      for (int step = -2; step <= 2; step++) {
        values[i][i / 12 * 12 + Math.floorMod(i + step, 12)] = 1;
      }
    }
    return Samples.similarity(side, values);
  }

  private static Sdne.Result embed(Progress progress, String... settings) {
    return Sdne.embed(
        rings(Side.LNCRNA),
        rings(Side.DISEASE),
        Settings.of(SdneSettings.class, settings),
        progress);
  }

  @Test
  void aNodeBelowTheThresholdIsJoinedToItsNearestUnlessItIsLikeNothing() {
    SimilarityNetwork network = new SimilarityNetwork(KITE, 0.85, true);
    assertThat(network.closedRow(0)).containsExactly(1, 1, 1, 0, 0);
    assertThat(network.closedRow(2)).containsExactly(1, 0, 1, 1, 0);
    assertThat(network.closedRow(4)).containsExactly(0, 0, 0, 0, 1);
    assertThat(new SimilarityNetwork(KITE, 0.85, false).closedRow(0))
        .containsExactly(1, 1, 0, 0, 0);
  }

  @Test
  void secondOrderCountsEdgesFiveTimesBeforeSquaring() {
    // With the twins' two self edges there are ten ones, each missed by 1.
    assertThat(kite().secondOrder(new Matrix(4, 4), new Matrix(4, 4)))
        .isCloseTo(10 * 25, within(1e-3));
    Matrix outputs = kite().inputs();
    outputs.set(0, 3, 0.5f);
    assertThat(kite().secondOrder(outputs, new Matrix(4, 4))).isCloseTo(2 * 0.25, within(1e-5));
  }

  @Test
  void firstOrderCountsEachEdgeFromBothEnds() {
    Matrix codes = Matrix.wrap(4, 1, new float[] {0, 1, 3, 9});
    assertThat(kite().firstOrder(codes, new Matrix(4, 1)))
        .isCloseTo(0.05 * 2 * (1 + 1 + 4), within(1e-6));
    assertThat(kite().edgeCount()).isEqualTo(4);
  }

  @Test
  void thePenaltyIsOnSquaredWeightsAlone() {
    SdneAutoencoder kite = kite("epochs=1");
    double squares =
        kite.start(new SplittableRandom(1)).weights().stream().mapToDouble(w -> w.dot(w)).sum();
    assertThat(kite.train(new SplittableRandom(1), Progress.NONE).losses()[0][3])
        .isCloseTo(0.05 * squares, within(1e-4));
  }

  @Test
  void theGradientHoldsAllThreeTerms() {
    SdneAutoencoder kite = kite("width=2", "hiddenWidth=3", "edgeWeight=1.5", "firstOrderWeight=9");
    Perceptron start = kite.start(new SplittableRandom(1));
    FeedForward.Batch batch = kite.batch(kite.inputs(), new double[4]);
    FeedForward.Plan plan = new FeedForward.Plan(1, 1, 2);
    Gradients.check(start, () -> PlainDescent.step(start, batch, plan));
  }

  @Test
  void trainingLowersTheLossAndPutsNeighboursTogether() {
    Sdne.Result result = embed(Progress.NONE);
    Table curve = result.lossCurve();
    assertThat(curve.size()).isEqualTo(200);
    assertThat(curve.number(99, 2)).isLessThan(curve.number(0, 2) / 10);
    Matrix codes = Matrix.of(result.embedding().vectors(Side.DISEASE).rows());
    Matrix near = codes.rowRange(0, 11).add(-1, codes.rowRange(1, 12));
    Matrix far = codes.rowRange(0, 11).add(-1, codes.rowRange(12, 23));
    assertThat(near.dot(near)).isLessThan(far.dot(far) / 3);
  }

  @Test
  void theSeedAloneFixesTheCodes() {
    assertThat(Arrays.deepEquals(codes(1, 1), codes(2, 1))).isTrue();
    assertThat(Arrays.deepEquals(codes(1, 1), codes(1, 2))).isFalse();
  }

  private static float[][] codes(int threads, int seed) {
    return Threads.with(threads, () -> embed(Progress.NONE, "epochs=5", "seed=" + seed))
        .embedding()
        .vectors(Side.DISEASE)
        .rows();
  }

  @Test
  void warnsOfANetworkWithoutEdges() {
    Sdne.Result result =
        embed(Progress.NONE, "epochs=2", "diseaseThreshold=1.1", "joinNearest=false");
    assertThat(result.embedding().provenance().last().warnings())
        .singleElement()
        .asString()
        .contains("No two diseases");
  }

  @Test
  void refusesSwappedInputs() {
    SdneSettings settings = Settings.of(SdneSettings.class);
    assertThatThrownBy(
            () -> Sdne.embed(rings(Side.DISEASE), rings(Side.LNCRNA), settings, Progress.NONE))
        .isInstanceOf(InputException.class);
  }

  @Test
  void canBeCancelled() {
    assertThatThrownBy(() -> embed(new Cancelling(2))).isInstanceOf(CancellationException.class);
  }
}
