package org.lnclink.model.transformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.embedding.Nafs;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.embedding.Sdne;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.embedding.Twins;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Parameters;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.Gradients;
import org.lnclink.testing.LinkProfiles;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Threads;

class TransformerFusionTest {
  private static final Network SMALL = Samples.matrix("1100", "1100", "0110", "0001", "1000");
  private static final Embedding GLOBAL = drawn(5, 5, 1);
  private static final Embedding LOCAL = drawn(3, 4, 2);
  private static final Embedding STRUCTURAL = drawn(2, 3, 3);

  /** Random vectors, in which the first two lncRNAs are twins. */
  private static Embedding drawn(int lncrnaWidth, int diseaseWidth, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] lncrnas = Matrix.uniform(5, lncrnaWidth, 1, random).toRows();
    lncrnas[1] = lncrnas[0].clone();
    return Embedding.of(
        "drawn",
        new Vectors(SMALL.lncrnas(), lncrnas),
        new Vectors(SMALL.diseases(), Matrix.uniform(4, diseaseWidth, 1, random).toRows()),
        Samples.made());
  }

  private static TransformerSettings settings(String... changes) {
    String[] small = {"width=4", "encoderHeads=2", "fusionHeads=1", "epochs=3"};
    return Settings.of(TransformerSettings.class, ArrayUtils.addAll(small, changes));
  }

  private static float[] scores(Embedding local, Embedding structural, String... changes) {
    return TransformerFusion.train(
            SMALL, GLOBAL, local, structural, settings(changes), Progress.NONE)
        .model()
        .scoreDisease(0, Progress.NONE);
  }

  private static Embedding replaced(Embedding original, Side side) {
    Vectors other = drawn(3, 4, 9).vectors(side);
    return new Embedding(
        "mixed", Map.of(side, other, side.other(), original.vectors(side.other())), Samples.made());
  }

  @ParameterizedTest
  @ValueSource(strings = {"encoderLayers=2", "encoderLayers=0", "lncrnaLocal=false", "negatives=1"})
  void everyGradientIsRight(String change) {
    Parameters parameters = new Parameters();
    TransformerFusion learner =
        new TransformerFusion(
            parameters, SMALL, GLOBAL, LOCAL, STRUCTURAL, settings(change), Progress.NONE);
    learner.backpropagate(false);
    Gradients.check(parameters, () -> learner.backpropagate(false));
  }

  @Test
  void mergingTwinsChangesNoLoss() {
    Embedding apart = drawn(2, 3, 3);
    apart.vectors(Side.LNCRNA).rows()[1][0] += 1e-6f;
    double[] losses =
        List.of(STRUCTURAL, apart).stream()
            .map(
                s ->
                    new TransformerFusion(
                        new Parameters(), SMALL, GLOBAL, LOCAL, s, settings(), Progress.NONE))
            .mapToDouble(learner -> learner.backpropagate(false))
            .toArray();
    assertThat(losses[0]).isCloseTo(losses[1], within(1e-5));
  }

  @Test
  void theDecoderOnAWorkedExample() {
    Matrix quarter = new Matrix(1, 1).fill(0.25f);
    PairWeights pairs = new PairWeights(quarter, quarter.copy().scale(3), 1, 3);
    BilinearDecoder decoder = new BilinearDecoder(new Parameters(), 4, pairs);
    Matrix nodes = Matrix.wrap(2, 4, new float[] {1, 2, 0, 0, 2, 1, 5, 0});
    double chance = 1 / (1 + Math.exp(-(0.2 * 4 / Math.sqrt(4) + Math.log(0.25))));
    assertThat(decoder.loss(nodes))
        .isCloseTo(-0.25 * Math.log(chance) - 0.75 * Math.log(1 - chance), within(1e-5));
  }

  @Test
  void localFeaturesAreCentredAndScaledOverAllNodes() {
    SideInputs side =
        new SideInputs(
            SMALL, Side.LNCRNA, GLOBAL, LOCAL, null, Provenance.of("Test"), Progress.NONE);
    assertThat(side.twins().counts()).containsExactly(2, 1, 1, 1);
    Matrix all = Matrix.of(side.twins().spread(side.local().toRows()));
    assertThat(all.columnSums()).containsExactly(new float[3], within(1e-6f));
    assertThat(Math.sqrt(all.dot(all) / 15)).isCloseTo(1, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1000})
  void reservedPairsAreNeverNegatives(int ratio) {
    BitSet lastColumn = BitSet.valueOf(new long[] {1 << 4});
    Network open = Samples.matrix("10000", "01000", "00000");
    Network network =
        new Network(
            open.links(),
            open.termIds(),
            Collections.nCopies(2, List.of()),
            new Network.Reserved(new BitSet(), lastColumn),
            Samples.made());
    PairWeights pairs =
        PairWeights.of(network, apart(3), apart(5), ratio, new SplittableRandom(1), Progress.NONE);
    assertThat(pairs.negativeCount()).isEqualTo(ratio == 1 ? 2 : 10);
    int negatives = 0;
    for (int k = 0; k < 15; k++) {
      if (pairs.negatives().data()[k] > 0) {
        assertThat(network.mayBeNegative(k / 5, k % 5)).isTrue();
        negatives++;
      }
    }
    assertThat(negatives).isEqualTo(pairs.negativeCount());
  }

  private static Twins apart(int nodes) {
    return Twins.of(nodes, node -> new float[] {node}, Progress.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lncrna", "disease"})
  void anAblatedInputHasNoEffectAndAUsedOneHas(String name) {
    Side side = name.equals("lncrna") ? Side.LNCRNA : Side.DISEASE;
    String noLocal = name + "Local=false";
    String noStructure = name + "Structure=false";
    assertThat(scores(replaced(LOCAL, side), STRUCTURAL, noLocal))
        .isEqualTo(scores(LOCAL, STRUCTURAL, noLocal));
    assertThat(scores(LOCAL, replaced(STRUCTURAL, side), noStructure))
        .isEqualTo(scores(LOCAL, STRUCTURAL, noStructure));
    assertThat(scores(replaced(LOCAL, side), STRUCTURAL, noStructure))
        .isNotEqualTo(scores(LOCAL, STRUCTURAL, noStructure));
    assertThat(scores(LOCAL, replaced(STRUCTURAL, side), noLocal))
        .isNotEqualTo(scores(LOCAL, STRUCTURAL, noLocal));
  }

  @Test
  void takesAnyGlobalEmbeddingAloneAndJoinsItByName() {
    Vectors diseases = LOCAL.vectors(Side.DISEASE);
    Names order = Names.of("D3", "D1", "D0", "D2");
    Embedding shuffled =
        Embedding.of(
            "shuffled",
            LOCAL.vectors(Side.LNCRNA),
            new Vectors(order, diseases.on(order)),
            Samples.made());
    assertThat(alone(shuffled).scoreDisease(2, Progress.NONE))
        .isEqualTo(alone(LOCAL).scoreDisease(2, Progress.NONE));
  }

  private static TransformerModel alone(Embedding global, String... changes) {
    return TransformerFusion.train(SMALL, global, null, null, settings(changes), Progress.NONE)
        .model();
  }

  @Test
  void findsHiddenLinksFromLinksAloneOnAnyThreads() {
    Network whole = Samples.grouped(90, 45, 3, 0.5, 0.01, 1);
    Cells hidden = whole.cells().filter(k -> k % 5 == 0);
    Network training = Samples.network(whole.cells().without(hidden));
    Similarity lncrnas = LinkProfiles.similarity(training, Side.LNCRNA);
    Similarity diseases = LinkProfiles.similarity(training, Side.DISEASE);
    Nafs.Result nafs =
        Nafs.embed(training, lncrnas, diseases, Settings.of(NafsSettings.class), Progress.NONE);
    Embedding codes =
        Sdne.embed(lncrnas, diseases, Settings.of(SdneSettings.class, "epochs=5"), Progress.NONE)
            .embedding();
    TransformerSettings settings = Settings.of(TransformerSettings.class, "epochs=60");
    List<TransformerFusion.Result> results =
        IntStream.of(1, 3)
            .mapToObj(
                threads ->
                    Threads.with(
                        threads,
                        () ->
                            TransformerFusion.train(
                                training,
                                nafs.global(),
                                nafs.local(),
                                codes,
                                settings,
                                Progress.NONE)))
            .toList();
    Model model = results.get(0).model();
    assertThat(model.scoreDisease(7, Progress.NONE))
        .isEqualTo(results.get(1).model().scoreDisease(7, Progress.NONE));
    assertThat(results.get(0).lossCurve().size()).isEqualTo(60);
    long above =
        IntStream.range(0, hidden.size())
            .filter(
                k -> {
                  float[] scores = model.scoreDisease(hidden.columnOf(k), Progress.NONE);
                  return scores[hidden.rowOf(k)] > scores[(hidden.rowOf(k) + 1) % 90];
                })
            .count();
    assertThat((double) above / hidden.size()).isGreaterThan(0.85);
  }

  @Test
  void scoresTheSameAfterStoring() {
    TransformerModel model = alone(GLOBAL);
    assertThat(TransformerModel.from(model.fields()).scoreDisease(1, Progress.NONE))
        .isEqualTo(model.scoreDisease(1, Progress.NONE));
    assertThat(model.provenance().seen()).anyMatch(s -> s.stage().equals("Transformer Fusion"));
  }

  @Test
  void refusesWhatItCannotTrain() {
    assertThatThrownBy(() -> settings("fusionHeads=3")).hasMessageContaining("must divide");
    assertThatThrownBy(() -> alone(GLOBAL, "width=2048", "fusionLayers=100", "encoderLayers=100"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("needs a Java heap");
    Embedding broken = drawn(5, 5, 1);
    broken.vectors(Side.DISEASE).rows()[2][0] = Float.NaN;
    assertThatThrownBy(() -> alone(broken)).hasMessageContainingAll("D2", "NaN");
    assertThatThrownBy(
            () ->
                TransformerFusion.train(
                    Samples.matrix("00"), GLOBAL, null, null, settings(), Progress.NONE))
        .hasMessageContaining("no link");
  }

  @Test
  void canBeCancelled() {
    assertThatThrownBy(
            () -> TransformerFusion.train(SMALL, GLOBAL, null, null, settings(), new Cancelling(1)))
        .isInstanceOf(CancellationException.class);
  }
}
