package org.lnclink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

/** A GIP kernel that has lost its provenance by passing through a table. */
class KernelLeakTest {
  private static final Network NETWORK = Samples.random(100, 60, 0.06, 1);
  private static final Configuration QUICK =
      Configuration.of(
          "ranker.rounds=2",
          "ranker.trees=10",
          "ranker.steps=20",
          "gcn.epochs=2",
          "sdne.epochs=2",
          "transformer.epochs=2",
          "stack.folds=2");

  private static Model train(String model, Network links, Network described) {
    Similarity gip =
        GipSimilarity.compute(
            described, Settings.of(GipSettings.class).on(Side.DISEASE), Progress.NONE);
    Similarity plain =
        TableToSimilarity.convert(
            ToTable.of(gip).named("gip.tsv"),
            Settings.of(SimilarityTableSettings.class),
            Progress.NONE);
    TrainingData data = TrainingData.of(links, new Knowledge(null, plain, null));
    return Stored.copy(Models.named(model).train(data, QUICK, Progress.NONE), Model.class);
  }

  private static Table evaluate(BiFunction<Network, Progress, Model> trainer, String... settings) {
    Table folds =
        Partitioner.partition(NETWORK, Settings.of(SplitSettings.class), Progress.NONE).table();
    return CrossValidations.run(
            NETWORK, folds, "1", List.of(CrossValidations.learner("tried", trainer)), settings)
        .metrics();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranker", "nagtlda", "magcnse", "random-walk"})
  void evaluationRefusesItBehindAnyStoredModel(String model) {
    assertThatThrownBy(() -> evaluate((training, progress) -> train(model, training, NETWORK)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(
            "Leak: the disease similarity in gip.tsv, behind tried, holds the GIP");
  }

  @Test
  void aKernelOfTheTrainingLinksIsOnlyListedAsNotChecked() {
    Table metrics = evaluate((training, progress) -> train("ranker", training, training));
    assertThat(Rows.of(metrics).distinct("not_checked"))
        .containsExactly("the disease similarity in gip.tsv");
  }

  @Test
  void thePublishedProtocolAllowsIt() {
    Table metrics =
        evaluate(
            (training, progress) -> train("ranker", training, NETWORK), "publishedProtocol=true");
    assertThat(Rows.of(metrics).distinct("protocol")).containsExactly("leaky");
  }

  @Test
  void theLinkRankerRefusesToPredictWithIt() {
    assertThatThrownBy(() -> train("ranker", NETWORK, NETWORK))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("gip.tsv holds the GIP similarity of the links");
  }
}
