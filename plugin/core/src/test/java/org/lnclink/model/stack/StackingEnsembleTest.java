package org.lnclink.model.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.text.CaseUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.PrincipalComponents;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.store.Store;
import org.lnclink.testing.Samples;
import smile.validation.metric.AUC;

class StackingEnsembleTest {
  private static final Progress NONE = Progress.NONE;
  private static final Network GROUPED = Samples.grouped(45, 30, 3, 0.5, 0.02, 1);

  /** Noise, beside one feature that gives a node's group. */
  private static Vectors vectors(Names names, int width, long seed) {
    float[][] rows = Matrix.gaussian(names.size(), width, new SplittableRandom(seed)).toRows();
    for (int i = 0; i < rows.length; i++) {
      rows[i][1] = 20 * (i % 3);
    }
    return new Vectors(names, rows);
  }

  private static Embedding embedding(Network network, int width) {
    return Embedding.of(
        "test",
        vectors(network.lncrnas(), width, 1),
        vectors(network.diseases(), width + 1, 2),
        Samples.made());
  }

  private static StackingEnsemble.Result train(
      Network network, List<Embedding> embeddings, String... assignments) {
    return StackingEnsemble.train(
        network, embeddings, Settings.of(StackSettings.class, assignments), NONE);
  }

  static StackingEnsemble.Result trainOnGroups() {
    return train(GROUPED, List.of(embedding(GROUPED, 4)));
  }

  private static String[] only(BaseLearner learner, String... more) {
    List<String> assignments = new ArrayList<>(List.of(more));
    for (BaseLearner other : BaseLearner.values()) {
      assignments.add(CaseUtils.toCamelCase(other.name(), false, '_') + "=" + (other == learner));
    }
    return assignments.toArray(String[]::new);
  }

  private static float[] all(Model model) {
    int rows = model.network().lncrnas().size();
    int size = rows * model.network().diseases().size();
    return model.score(
        IntStream.range(0, size).map(k -> k % rows).toArray(),
        IntStream.range(0, size).map(k -> k / rows).toArray(),
        NONE);
  }

  /** How well the model tells pairs of one group from the others. */
  private static double groupAuc(Model model) {
    float[] scores = all(model);
    return AUC.of(
        IntStream.range(0, scores.length).map(k -> k % 45 % 3 == k / 45 % 3 ? 1 : 0).toArray(),
        IntStream.range(0, scores.length).mapToDouble(k -> scores[k]).toArray());
  }

  @ParameterizedTest
  @EnumSource(names = "LINEAR", mode = EnumSource.Mode.EXCLUDE)
  void eachTreeLearnerAloneFindsTheGroups(BaseLearner learner) {
    StackingEnsemble.Result result =
        train(GROUPED, List.of(embedding(GROUPED, 2)), only(learner, "forestShrinkage=0"));
    assertThat(groupAuc(result.model())).isGreaterThan(0.93);
    assertThat(Rows.of(result.learnerScores()).distinct("learner"))
        .containsExactly(learner.title(), "stack");
  }

  /**
   * Shrinkage draws leaves towards splits on the noise above them, which costs the random forest
   * some AUC here. On sparse networks it orders the pairs that no tree votes for.
   */
  @Test
  void theRandomForestFindsTheGroupsWithShrinkageToo() {
    Model model =
        train(GROUPED, List.of(embedding(GROUPED, 2)), only(BaseLearner.RANDOM_FOREST)).model();
    assertThat(groupAuc(model)).isGreaterThan(0.925);
  }

  @Test
  void theLinearLearnerFindsAPopularGroup() {
    Network network = Samples.matrix("0000", "1000", "1111", "0000", "0010", "1110");
    float[] scores =
        train(network, List.of(embedding(network, 2)), only(BaseLearner.LINEAR))
            .model()
            .scoreDisease(3, NONE);
    assertThat(scores[5]).isGreaterThan(scores[4]).isGreaterThan(scores[3]);
  }

  @Test
  void theStackIsTheSameOnAnyThreadCountAndAfterStoring() throws IOException {
    List<Embedding> embeddings = List.of(embedding(GROUPED, 3));
    StackingEnsemble.Result result = train(GROUPED, embeddings);
    assertThat(groupAuc(result.model())).isGreaterThan(0.95);
    assertThat(result.learnerScores().size()).isEqualTo(6);
    assertThat(result.model().scoreDiseaseByMember(0, NONE).members()).hasSize(5);

    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    Store.write(result.model(), stored);
    Model reopened = Store.read(new ByteArrayInputStream(stored.toByteArray()), Model.class);
    assertThat(all(reopened)).isEqualTo(all(result.model()));

    int threads = Parallel.threads();
    try {
      Parallel.limit(threads == 1 ? 3 : 1);
      ByteArrayOutputStream again = new ByteArrayOutputStream();
      Store.write(train(GROUPED, embeddings).model(), again);
      assertThat(again.toByteArray()).isEqualTo(stored.toByteArray());
    } finally {
      Parallel.limit(threads);
    }
  }

  @Test
  void theLogisticRegressionSeesOnlyScoresOfPairsThatWereLeftOut() {
    Network noise = Samples.random(60, 50, 0.2, 1);
    Table scores =
        train(
                noise,
                List.of(embedding(noise, 6)),
                only(BaseLearner.EXTRA_TREES, "forestMinRows=1", "forestTrees=10"))
            .learnerScores();
    // Fully grown trees recall their own pairs, which would give an AUC of 1.
    assertThat(scores.number(0, 2)).isCloseTo(0.5, within(0.05));
  }

  @Test
  void embeddingsJoinByNameAndMayCoverOneSide() {
    Embedding whole = embedding(GROUPED, 2);
    List<String> names = new ArrayList<>(GROUPED.lncrnas().list());
    Collections.reverse(names);
    Vectors reversed = new Vectors(Names.of(names), whole.vectors(Side.LNCRNA).on(Names.of(names)));
    Embedding lncrnas = new Embedding("a", Map.of(Side.LNCRNA, reversed), Samples.made());
    Embedding diseases =
        new Embedding("b", Map.of(Side.DISEASE, whole.vectors(Side.DISEASE)), Samples.made());
    String[] settings = only(BaseLearner.OBLIVIOUS);
    assertThat(all(train(GROUPED, List.of(diseases, lncrnas), settings).model()))
        .isEqualTo(all(train(GROUPED, List.of(whole), settings).model()));
    assertThatThrownBy(() -> train(GROUPED, List.of(lncrnas), settings))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no embedding has disease vectors");
  }

  @Test
  void aWideEmbeddingIsReducedToItsPrincipalComponents() {
    Model model =
        train(
                GROUPED,
                List.of(embedding(GROUPED, 400)),
                only(BaseLearner.OBLIVIOUS, "maxWidth=2", "degrees=false"))
            .model();
    assertThat(model.provenance().last().facts()).containsEntry("features", "4");
    assertThat(groupAuc(model)).isGreaterThan(0.93);
  }

  @Test
  void principalComponentsKeepTheDistancesOfALowRankTable() {
    float[][] rows = {{1, 1, 5, 0}, {4, 5, 5, 0}, {1, 1, 5, 2}, {1, 1, 5, 0}};
    float[][] reduced = PrincipalComponents.of(rows, 3, new SplittableRandom(1), NONE).toRows();
    assertThat(Math.hypot(reduced[0][0] - reduced[1][0], reduced[0][1] - reduced[1][1]))
        .isCloseTo(5, within(1e-3));
    assertThat(Math.hypot(reduced[0][0] - reduced[2][0], reduced[0][1] - reduced[2][1]))
        .isCloseTo(2, within(1e-3));
  }

  @Test
  void theGridSearchMendsAPoorSetting() {
    List<Embedding> embeddings = List.of(embedding(GROUPED, 2));
    Table stumps =
        train(GROUPED, embeddings, only(BaseLearner.OBLIVIOUS, "obliviousDepth=1")).learnerScores();
    Table searched =
        train(
                GROUPED,
                embeddings,
                only(BaseLearner.OBLIVIOUS, "obliviousDepth=1", "gridSearch=true"))
            .learnerScores();
    assertThat(searched.text(0, 3)).contains("obliviousDepth=2");
    assertThat(searched.number(0, 2)).isGreaterThan(stumps.number(0, 2) + 0.1);
  }

  @Test
  void thePresetFillsOnlySettingsThatTheUserLeftAlone() {
    StackSettings paper =
        Settings.of(StackSettings.class, "preset=paper", "xgboostTrees=7", "obliviousTrees=100");
    assertThat(paper.obliviousTrees()).as("set to its usual default").isEqualTo(100);
    assertThat(paper.forestTrees()).isEqualTo(2000);
    assertThat(paper.negatives()).isEqualTo(1);
    assertThat(paper.xgboostTrees()).isEqualTo(7);
  }

  @Test
  void poolingKeepsOrderWhereChancesRoundToZeroOrOne() {
    float[][] odds = {{1e-30f, 1e-20f, 1, 1e20f, 1e30f}, {1e-30f, 1e-20f, 3, 1e20f, 1e30f}};
    float[] pooled = Pool.odds(odds, new double[] {1, 3});
    assertThat(pooled).isSorted().doesNotHaveDuplicates();
    assertThat(pooled[2]).isCloseTo((0.5f + 3 * 0.75f) / (0.5f + 3 * 0.25f), within(1e-6f));
    float[] against = Pool.odds(new float[][] {{1, 1}, {2, 3}}, new double[] {1, -0.5});
    assertThat(against[0]).isGreaterThan(against[1]);
  }

  @Test
  void tinyNetworksTrainOrAreRefusedInWords() {
    Network two = Samples.matrix("10", "01");
    for (float score : all(train(two, List.of(embedding(two, 2)), "linear=true").model())) {
      assertThat(score).isFinite();
    }
    Network one = Samples.matrix("10", "00");
    assertThatThrownBy(() -> train(one, List.of(embedding(one, 2))))
        .hasMessageContaining("at least two links");
    assertThatThrownBy(() -> train(two, List.of(), only(BaseLearner.LINEAR)))
        .hasMessageContaining("no embedding has lncRNA vectors");
  }
}
