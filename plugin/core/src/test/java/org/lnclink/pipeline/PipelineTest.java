package org.lnclink.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Threads;

/** What must hold for every model. A new one is covered without a change here. */
class PipelineTest {
  private static final Configuration QUICK =
      Configuration.of(
          "sdne.epochs=10",
          "transformer.epochs=40",
          "transformer.width=32",
          "gcn.epochs=80",
          "gcn.width=32",
          "gcn.filters=16",
          "stack.folds=2",
          "stack.forestTrees=10",
          "stack.xgboostTrees=15",
          "stack.lightgbmTrees=15",
          "stack.obliviousTrees=15",
          "ranker.rounds=6",
          "ranker.trees=20",
          "ranker.steps=30");

  private static final Study EXAMPLE = example();

  private static Study example() {
    ExampleData.Tables made = ExampleData.generate(Settings.of(ExampleSettings.class));
    Study.Tables tables =
        new Study.Tables(
            List.of(made.associations()),
            List.of(made.ontologyLines()),
            null,
            made.fastaLines(),
            null,
            null);
    return new Study(tables, QUICK, Progress.NONE);
  }

  private static Model train(Trainer trainer, Progress progress) {
    Knowledge knowledge = EXAMPLE.knowledge(List.of(trainer), Progress.NONE);
    return trainer.train(TrainingData.of(EXAMPLE.network(), knowledge), QUICK, progress);
  }

  private static Table folds(Network network, String... settings) {
    return Partitioner.partition(network, Settings.of(SplitSettings.class, settings), Progress.NONE)
        .table();
  }

  private static double auc(Trainer trainer, Network network, Knowledge knowledge, Table folds) {
    return CrossValidations.mean(
        CrossValidations.run(network, folds, Learner.of(trainer, network, knowledge, QUICK)),
        trainer.name(),
        Metric.AUC);
  }

  private static Stream<Arguments> modelsAtEachDensity() {
    return Models.ALL.stream()
        .flatMap(
            trainer -> Stream.of(0.006, 0.03, 0.15).map(density -> Arguments.of(trainer, density)));
  }

  @ParameterizedTest
  @MethodSource("modelsAtEachDensity")
  void findsNothingInRandomLinks(Trainer trainer, double density) {
    Network matrix =
        density < 0.01
            ? Samples.random(900, 300, density, 5)
            : density < 0.1
                ? Samples.random(240, 160, density, 5)
                : Samples.random(150, 100, density, 5);
    // As a list of pairs, which has only the names that have a link.
    Cells links = matrix.cells();
    Network network =
        Samples.links(
            IntStream.range(0, links.size())
                .mapToObj(k -> "L" + links.rowOf(k) + "~D" + links.columnOf(k))
                .toArray(String[]::new));
    CrossValidation.Result result =
        CrossValidations.run(
            network,
            folds(network, "folds=3"),
            Learner.of(trainer, network, Samples.NO_KNOWLEDGE, QUICK));
    double tested =
        Rows.of(result.metrics()).where("model", "degree").stream()
            .mapToDouble(row -> row.number("test_links"))
            .sum();
    // The standard error of an AUC under no effect, with as many negatives as links.
    assertThat(CrossValidations.mean(result, trainer.name(), Metric.AUC))
        .isCloseTo(0.5, within(3.5 * Math.sqrt(1 / (6 * tested))));
  }

  @ParameterizedTest
  @FieldSource("org.lnclink.pipeline.Models#ALL")
  void findsTheStructureOfTheExample(Trainer trainer) {
    Network network = EXAMPLE.network();
    Knowledge knowledge = EXAMPLE.knowledge(List.of(trainer), Progress.NONE);
    assertThat(auc(trainer, network, knowledge, folds(network, "split=single")))
        .isGreaterThan(0.62);
  }

  @ParameterizedTest
  @FieldSource("org.lnclink.pipeline.Models#ALL")
  void givesTheSameBytesOnAnyNumberOfThreadsAndAfterSaving(Trainer trainer) {
    Model alone = Threads.with(1, () -> train(trainer, Progress.NONE));
    Model together = Threads.with(5, () -> train(trainer, Progress.NONE));
    Model reopened = Stored.copy(alone, Model.class);

    assertThat(Stored.bytes(together)).isEqualTo(Stored.bytes(alone));
    assertThat(Stored.bytes(reopened)).isEqualTo(Stored.bytes(alone));
    float[] scores = alone.scoreDisease(3, Progress.NONE);
    assertThat(reopened.scoreDisease(3, Progress.NONE)).isEqualTo(scores);
    assertThat(reopened.score(new int[] {7}, new int[] {3}, Progress.NONE))
        .containsExactly(scores[7]);
  }

  @ParameterizedTest
  @FieldSource("org.lnclink.pipeline.Models#ALL")
  void isRefusedOnLinksThatItHasSeen(Trainer trainer) {
    Network network = EXAMPLE.network();
    Fold fold = HoldOut.apply(network, Folds.split(folds(network)).get("1"));
    Model model = train(trainer, Progress.NONE);
    assertThatThrownBy(
            () ->
                Evaluation.ofModel(
                    fold, model, null, null, Settings.of(EvaluationSettings.class), Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Hold Out");
  }

  @ParameterizedTest
  @MethodSource("thoseThatLearn")
  void stopsWhenCancelled(Trainer trainer) {
    assertThatThrownBy(() -> train(trainer, new Cancelling(0)))
        .isInstanceOf(CancellationException.class);
  }

  private static Stream<Trainer> thoseThatLearn() {
    return Models.ALL.stream().filter(trainer -> !trainer.stages().isEmpty());
  }
}
