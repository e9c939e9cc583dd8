package org.lnclink.model.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Model;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

class BaselineTest {
  private static Model train(String method, Network network, Similarity... similarities) {
    BaselineSettings settings = Settings.of(BaselineSettings.class, "method=" + method);
    return Baseline.train(network, List.of(similarities), settings, Progress.NONE);
  }

  @Test
  void degreeProductWorkedExample() {
    Model model = train("degree", Samples.matrix("110", "100", "000"));
    assertThat(model.scoreDisease(0, Progress.NONE)).containsExactly(6.25f, 3.75f, 1.25f);
  }

  @Test
  void theWalkReachesADiseaseWithNoLinksThroughSimilarity() {
    Similarity alike =
        Samples.similarity(
            Side.DISEASE, new float[] {1, 0, 0}, new float[] {0, 1, 1}, new float[] {0, 1, 1});
    Network network = Samples.matrix("100", "010");
    assertThat(train("random-walk", network).scoreDisease(2, Progress.NONE)).containsOnly(0);
    float[] scores = train("random-walk", network, alike, alike).scoreDisease(2, Progress.NONE);
    assertThat(scores[1]).isGreaterThan(scores[0]);
  }

  @ParameterizedTest
  @ValueSource(strings = {"degree", "random-walk"})
  void aPairHasOneScoreHoweverItIsAskedFor(String method) {
    Model model = train(method, Samples.random(30, 70, 0.1, 1));
    Model read = Stored.copy(model, Model.class);
    int[] lncrnas = {4, 29, 0, 4};
    int[] diseases = {69, 0, 33, 69};
    float[] scores = read.score(lncrnas, diseases, Progress.NONE);
    for (int k = 0; k < scores.length; k++) {
      assertThat(scores[k]).isEqualTo(model.scoreDisease(diseases[k], Progress.NONE)[lncrnas[k]]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"degree", "random-walk"})
  void randomLinksCannotBePredicted(String method) {
    Network network = Samples.random(200, 100, 0.1, 1);
    Table folds =
        Partitioner.partition(network, Settings.of(SplitSettings.class), Progress.NONE).table();
    GipSettings gip = Settings.of(GipSettings.class);
    Learner learner =
        CrossValidations.learner(
            method,
            (training, progress) ->
                train(method, training, GipSimilarity.compute(training, gip, progress)));
    // Four standard errors of the AUC of n positives and n negatives, which is √(1 / 6n).
    double chance = 4 * Math.sqrt(1.0 / (6 * network.cells().size()));
    assertThat(
            CrossValidations.mean(
                CrossValidations.run(network, folds, learner), method, Metric.AUC))
        .isCloseTo(0.5, within(chance));
  }
}
