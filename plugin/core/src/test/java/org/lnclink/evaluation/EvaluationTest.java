package org.lnclink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.evaluation.summary.SummaryText;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;
import org.lnclink.split.HoldOut;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;

class EvaluationTest {
  private final Network network = PlantedStudies.grouped();
  private final Fold fold = PlantedStudies.firstFold(network);

  private static Evaluation.Result ofScores(Fold fold, Table scores, String... settings) {
    return Evaluation.ofScores(
        fold, scores, null, null, PlantedStudies.evaluation(settings), Progress.NONE);
  }

  private static Similarity gip(Network network) {
    return GipSimilarity.compute(network, Settings.of(GipSettings.class), Progress.NONE);
  }

  @Test
  void workedExampleOfRanksAndImpliedLinks() {
    Network small = Samples.matrix("10", "10", "11", "00", "00", "01");
    Table rows =
        PlantedStudies.table(
            "lncrna,disease,label", "L1,D0,1", "L2,D0,1", "L5,D1,1", "L3,D0,0", "L0,D1,0");
    Fold whole = HoldOut.apply(small, rows);
    Fold given = PlantedStudies.examined(whole, whole.published());
    // D0 ranks L3 L2* L4 L1* L5, and D1 ranks L5* first. L2–D0 is implied by L2–D1.
    double[][] score = {{0, 1}, {6, 2}, {8, 0}, {9, 3}, {7, 4}, {5, 10}};
    Ontology chain =
        new Ontology(
            List.of(Ontology.Term.of("D0", ""), Ontology.Term.of("D1", "", 0)), Samples.made());
    Evaluation.Result result =
        Evaluation.ofScores(
            given,
            PlantedStudies.scores(given, (i, j) -> score[i][j]),
            chain,
            null,
            PlantedStudies.evaluation("k=2", "threshold=fixed", "fixedThreshold=8"),
            Progress.NONE);
    Map<Metric, Double> expected = new EnumMap<>(Metric.class);
    expected.put(Metric.AUC, 4.0 / 6);
    expected.put(Metric.AUC_ALL, (7 + 6 + 5) / 21.0);
    expected.put(Metric.AUPR_ALL, (1 + 2.0 / 3 + 3.0 / 5) / 3);
    expected.put(Metric.RECALL_AT_K, (0.5 + 1) / 2);
    expected.put(Metric.MRR, (0.5 + 1) / 2);
    expected.put(Metric.SENSITIVITY, 2.0 / 3);
    expected.put(Metric.SPECIFICITY, 0.5);
    expected.put(Metric.IMPLIED_SHARE, 1.0 / 3);
    expected.put(Metric.AUC_SPECIFIC, 3.0 / 4);
    expected.put(Metric.AUPR_ALL_SPECIFIC, (1 + 2.0 / 4) / 2);
    expected.forEach(
        (metric, value) ->
            assertThat(result.get(metric)).as(metric.column()).isCloseTo(value, within(1e-12)));
  }

  @Test
  void ranksEqualThoseOfAPlainSort() {
    Fold large = PlantedStudies.firstFold(Samples.random(80, 20, 0.4, 1));
    double[] score = new SplittableRandom(1).doubles(80 * 20).toArray();
    double recall = 0;
    double reciprocal = 0;
    for (int j : large.exam().ranked().diseases()) {
      List<Boolean> hits =
          Arrays.stream(large.exam().candidates(j))
              .boxed()
              .sorted(Comparator.comparingDouble(i -> -score[20 * i + j]))
              .map(i -> large.exam().hidden().contains(i, j))
              .toList();
      recall +=
          (double) Collections.frequency(hits.subList(0, 12), true)
              / Collections.frequency(hits, true);
      reciprocal += 1.0 / (hits.indexOf(true) + 1);
    }
    Evaluation.Result result =
        ofScores(large, PlantedStudies.scores(large, (i, j) -> score[20 * i + j]), "k=12");
    assertThat(result.get(Metric.RECALL_AT_K)).isCloseTo(recall / 20, within(1e-12));
    assertThat(result.get(Metric.MRR)).isCloseTo(reciprocal / 20, within(1e-12));
  }

  @Test
  void theDegreeProductStandsBesideEveryModel() {
    Evaluation.Result result = PlantedStudies.evaluate(fold, PlantedStudies.walk(fold.training()));
    assertThat(PlantedStudies.texts(result.metrics(), "model"))
        .containsExactly("random-walk", "degree");
    assertThat(PlantedStudies.texts(result.metrics(), "protocol"))
        .containsOnly(Evaluation.HELD_OUT);
    assertThat(result.curves().size()).isEqualTo(2 * 4 * 201);
    assertThat(PlantedStudies.evaluate(fold, DegreeProduct.of(fold.training())).metrics().size())
        .isOne();
  }

  @Test
  void gipBeforeHoldOutIsRefused() {
    assertThatThrownBy(
            () -> PlantedStudies.evaluate(fold, PlantedStudies.walk(fold.training(), gip(network))))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("Leak: GIP Similarity, behind random-walk, has seen")
        .hasMessageContaining("training Network from the Hold Out node");
    Model rewired = PlantedStudies.walk(fold.training(), gip(fold.training()));
    assertThat(PlantedStudies.texts(PlantedStudies.evaluate(fold, rewired).metrics(), "protocol"))
        .containsOnly(Evaluation.HELD_OUT);
  }

  @Test
  void aModelOfAnotherFoldIsRefused() {
    Model other = PlantedStudies.walk(PlantedStudies.allFolds(network).get(1).training());
    assertThatThrownBy(() -> PlantedStudies.evaluate(fold, other))
        .hasMessageContaining("Leak: Baseline");
  }

  @Test
  void thePublishedProtocolMarksEveryRow() {
    Model leaky = PlantedStudies.walk(fold.training(), gip(network));
    Evaluation.Result result =
        Evaluation.ofModel(
            fold,
            leaky,
            null,
            null,
            PlantedStudies.evaluation("publishedProtocol=true"),
            Progress.NONE);
    Summary summary =
        Summary.of(
            result.metrics(), result.curves(), Settings.of(SummarySettings.class), Progress.NONE);
    assertThat(List.of(summary.metrics(), summary.curves(), summary.means(), summary.comparisons()))
        .allSatisfy(
            table -> assertThat(PlantedStudies.texts(table, "protocol")).containsOnly("leaky"));
    assertThat(SummaryText.figures(summary).lines().skip(1))
        .allMatch(line -> line.endsWith("leaky"));
  }

  @Test
  void plainNumbersAreListedAsNotChecked() {
    Similarity all = gip(network);
    Provenance typed = Provenance.of("Table to Similarity").unchecked("mine.tsv").build();
    Similarity plain = new Similarity(all.side(), "table", all.names(), all.values(), typed);
    Table metrics =
        PlantedStudies.evaluate(fold, PlantedStudies.walk(fold.training(), plain)).metrics();
    assertThat(PlantedStudies.texts(metrics, "not_checked")).containsExactly("mine.tsv", "");
    Table scored = ofScores(fold, PlantedStudies.scores(fold, (i, j) -> i)).metrics();
    assertThat(PlantedStudies.texts(scored, "not_checked").get(0)).contains("\"score\"");
  }

  @Test
  void modelAndFoldAreJoinedByName() {
    Network training = fold.training();
    List<String> reversed = new ArrayList<>(training.lncrnas().list());
    Collections.reverse(reversed);
    Names rows = Names.of(reversed.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList());
    Links links =
        new Links(rows, training.diseases(), training.links().on(rows, training.diseases()));
    Model model = DegreeProduct.of(Network.of(links, Samples.made()));
    Table metrics =
        Evaluation.ofModel(
                fold, model, null, null, PlantedStudies.evaluation("name=mine"), Progress.NONE)
            .metrics();
    for (Metric metric : Metric.values()) {
      double[] both = PlantedStudies.numbers(metrics, metric.column());
      assertThat(Double.valueOf(both[0])).as(metric.column()).isEqualTo(Double.valueOf(both[1]));
    }
  }

  @Test
  void tiesEarnNoMoreThanChance() {
    Fold large = PlantedStudies.firstFold(Samples.random(100, 300, 0.1, 1), "negatives=0");
    Evaluation.Result result = ofScores(large, PlantedStudies.scores(large, (i, j) -> 1));
    assertThat(result.get(Metric.AUC)).isEqualTo(0.5).isEqualTo(result.get(Metric.AUC_ALL));
    assertThat(result.get(Metric.RECALL_AT_10)).isCloseTo(10.0 / 92, within(0.04));
  }

  @ParameterizedTest
  @ValueSource(strings = {"training", "expected-share"})
  void theThresholdIgnoresTestLabelsAndRisesWithTheRatio(String rule) {
    Exam exam = fold.exam();
    Exam turned = new Exam(exam.sampled(), exam.hidden(), exam.excluded(), exam.ranked());
    Fold swapped = PlantedStudies.examined(fold, turned);
    Model model = PlantedStudies.walk(fold.training());
    double[] thresholds =
        Stream.of(
                fold,
                swapped,
                PlantedStudies.firstFold(network, "negatives=3"),
                PlantedStudies.firstFold(network, "negatives=0"))
            .map(
                test ->
                    Evaluation.ofModel(
                        test,
                        model,
                        null,
                        null,
                        PlantedStudies.evaluation("threshold=" + rule),
                        Progress.NONE))
            .mapToDouble(result -> PlantedStudies.numbers(result.metrics(), "threshold")[0])
            .toArray();
    assertThat(thresholds[1]).isEqualTo(thresholds[0]).isLessThan(thresholds[2]);
    assertThat(thresholds[2]).isLessThan(thresholds[3]);
  }

  @Test
  void aTableOfAModelsScoresGivesItsFigures() {
    Model model = PlantedStudies.walk(fold.training());
    Evaluation.Result direct = PlantedStudies.evaluate(fold, model);
    Evaluation.Result table =
        ofScores(
            fold, PlantedStudies.scores(fold, (i, j) -> model.scoreDisease(j, Progress.NONE)[i]));
    for (Metric metric : List.of(Metric.AUC, Metric.AUPR_ALL, Metric.RECALL_AT_10, Metric.MCC)) {
      assertThat(table.get(metric)).isEqualTo(direct.get(metric));
    }
  }

  @Test
  void missingScoresEmptyTheAllPairsMetricsOrAreRefused() {
    Cells tested = fold.exam().testPairs();
    Evaluation.Result partial =
        ofScores(
            fold, PlantedStudies.scores(fold, (i, j) -> tested.contains(i, j) ? i : Double.NaN));
    assertThat(partial.get(Metric.AUC)).isBetween(0.0, 1.0);
    assertThat(partial.get(Metric.AUPR_ALL)).isNaN();
    assertThat(PlantedStudies.texts(partial.metrics(), "threshold_rule").get(0))
        .isEqualTo("expected-share");
    Table positivesOnly =
        PlantedStudies.scores(fold, (i, j) -> fold.exam().hidden().contains(i, j) ? 1 : Double.NaN);
    assertThatThrownBy(() -> ofScores(fold, positivesOnly))
        .hasMessageContainingAll("no score for", "sampled unknown pairs of fold 1");
    Table twice = PlantedStudies.table("lncrna,disease,score", "L0,D0,1", "L0,D0,2");
    assertThatThrownBy(() -> ofScores(fold, twice)).hasMessageContaining("two different scores");
    assertThatThrownBy(() -> ofScores(fold, PlantedStudies.table("lncrna,disease", "L0,D0")))
        .hasMessageContaining("Choose the score column");
  }
}
