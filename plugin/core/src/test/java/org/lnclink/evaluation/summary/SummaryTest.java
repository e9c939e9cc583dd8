package org.lnclink.evaluation.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.PlantedStudies;

class SummaryTest {
  private static final Learner WALK =
      CrossValidations.learner(
          "random-walk", (training, progress) -> PlantedStudies.walk(training));

  private final Network network = PlantedStudies.grouped();
  private final Table folds = PlantedStudies.folds(network);

  private static Summary summarise(List<Table> metrics, List<Table> curves) {
    List<Table.Column> columns = new ArrayList<>(Evaluation.METRIC_COLUMNS);
    Collections.reverse(columns);
    return Summary.of(
        Tables.concatenate(columns, metrics),
        Tables.concatenate(Evaluation.CURVE_COLUMNS, curves),
        Settings.of(SummarySettings.class),
        Progress.NONE);
  }

  private CrossValidation.Result run(String fold, Learner learner, String... settings) {
    return CrossValidations.run(network, folds, fold, List.of(learner), settings);
  }

  @Test
  void workedExampleOfTheCorrectedTest() {
    // s² = 2.5, so the error is √(2.5 × (1/5 + 1/4)); t has 4 degrees of freedom.
    Estimate estimate = Estimate.of(new double[] {1, 2, 3, 4, 5}, 0.25, 0.95);
    assertThat(estimate.t()).isCloseTo(Math.sqrt(8), within(1e-12));
    assertThat(estimate.p()).isCloseTo(0.04742, within(1e-5));
    assertThat(estimate.low()).isCloseTo(3 - 2.776445 * Math.sqrt(1.125), within(1e-5));
    assertThat(Estimate.of(new double[] {0, 0}, 0.25, 0.95).p()).isEqualTo(1);
    assertThat(Estimate.of(new double[] {1}, 0.25, 0.95).sd()).isNaN();
    assertThat(Estimate.holm(new double[] {0.04, 0.01, 0.03})).containsExactly(0.06, 0.03, 0.06);
  }

  @Test
  void theDriverGivesWhatALoopOfNodesGivesOnAnyNumberOfThreads() {
    List<Evaluation.Result> loop =
        PlantedStudies.allFolds(network).stream()
            .map(fold -> PlantedStudies.evaluate(fold, PlantedStudies.walk(fold.training())))
            .toList();
    Summary looped =
        summarise(
            loop.stream().map(Evaluation.Result::metrics).toList(),
            loop.stream().map(Evaluation.Result::curves).toList());
    int before = Parallel.threads();
    try {
      for (int threads : new int[] {1, 4}) {
        Parallel.limit(threads);
        Summary driven = CrossValidations.summary(CrossValidations.run(network, folds, WALK));
        assertThat(PlantedStudies.lines(driven.metrics()))
            .isEqualTo(PlantedStudies.lines(looped.metrics()));
        assertThat(PlantedStudies.lines(driven.curves()))
            .isEqualTo(PlantedStudies.lines(looped.curves()));
      }
    } finally {
      Parallel.limit(before);
    }
    assertThat(PlantedStudies.lines(CrossValidations.summary(run("3", WALK)).metrics()).get(0))
        .isEqualTo(PlantedStudies.lines(looped.metrics()).get(2));
    assertThatThrownBy(() -> run("6", WALK)).hasMessageContaining("no fold 6");
  }

  @Test
  void repeatedDegreeRowsCountOnce() {
    CrossValidation.Result first = run(null, WALK);
    CrossValidation.Result second = run(null, WALK, "name=again");
    Summary summary =
        summarise(
            List.of(first.metrics(), second.metrics()), List.of(first.curves(), second.curves()));
    assertThat(PlantedStudies.texts(summary.metrics(), "fold"))
        .hasSize(21)
        .startsWith("1", "2", "3", "4", "5", "mean", "sd");
    double[] auc = PlantedStudies.numbers(summary.metrics(), "auc");
    assertThat(auc[5]).isCloseTo(StatUtils.mean(auc, 0, 5), within(1e-12));
    assertThat(auc[6]).isCloseTo(Math.sqrt(StatUtils.variance(auc, 0, 5)), within(1e-12));
    assertThat(summary.curves().size()).isEqualTo(3 * 5 * 4 * 201);
    assertThat(PlantedStudies.texts(summary.comparisons(), "against"))
        .startsWith("again", "degree", "degree");
    assertThat(PlantedStudies.numbers(summary.comparisons(), "difference")[1])
        .isCloseTo(auc[5] - auc[19], within(1e-12));
    assertThat(summary.models().get("again").steps())
        .extracting(Step::stage)
        .containsExactly("Test", "Hold Out", "Baseline", "Evaluation");
  }

  @Test
  void rowsThatDoNotBelongTogetherAreRefused() {
    Table walk = run(null, WALK).metrics();
    Table namesake =
        run(
                null,
                CrossValidations.learner(
                    "random-walk",
                    (n, p) ->
                        PlantedStudies.walk(
                            HoldOut.apply(n, Folds.split(PlantedStudies.folds(n)).get("1"))
                                .training())))
            .metrics();
    assertThatThrownBy(() -> summarise(List.of(walk, namesake), List.of()))
        .hasMessageContaining("two different models are both called \"random-walk\"");
    Table otherFolds =
        CrossValidations.run(network, PlantedStudies.folds(network, "seed=2")).metrics();
    assertThatThrownBy(() -> summarise(List.of(walk, otherFolds), List.of()))
        .hasMessageContaining("two different tests");
  }

  @Test
  void onlyThePublishedProtocolShowsALearnerEveryLink() {
    Learner greedy =
        new Learner("greedy", (training, described, p) -> PlantedStudies.walk(described), 0);
    assertThat(CrossValidations.mean(run("1", greedy), "greedy", Metric.AUC)).isLessThan(0.9);
    assertThat(
            CrossValidations.mean(run("1", greedy, "publishedProtocol=true"), "greedy", Metric.AUC))
        .isEqualTo(1);
  }

  @Test
  void aFailureIsThrownAsItIs() {
    Learner broken =
        CrossValidations.learner(
            "broken",
            (training, progress) -> {
              throw new InputException("No luck.");
            });
    assertThatThrownBy(() -> run(null, broken)).hasMessage("No luck.");
  }
}
