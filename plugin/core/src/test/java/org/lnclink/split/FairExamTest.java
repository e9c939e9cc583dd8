package org.lnclink.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;

/** A fold must not give its hidden links away. */
class FairExamTest {
  private static final String HEADER = "lncrna,disease,label";

  private static Network withTwins(Network plain) {
    // Each disease stands in two columns, which differ in word order.
    List<String> diseases =
        plain.diseases().list().stream()
            .map(name -> name.replace("D", "type "))
            .flatMap(name -> Stream.of("tropical fever " + name, "fever, tropical " + name))
            .toList();
    Cells links = plain.cells();
    Cells.Builder twice = Cells.builder(links.rows(), diseases.size());
    for (int k = 0; k < links.size(); k++) {
      twice
          .add(links.rowOf(k), 2 * links.columnOf(k))
          .add(links.rowOf(k), 2 * links.columnOf(k) + 1);
    }
    return Network.of(
        new Links(plain.lncrnas(), Names.of(diseases), twice.build()), Samples.made());
  }

  @Test
  void aUsersFoldTestsOnlyNamesThatKeepALinkAndCountsTheRest() {
    Network network = Samples.matrix("1100", "1010", "0110", "0100", "0000");
    Fold fold =
        HoldOut.apply(
            network,
            PlantedStudies.table(HEADER, "L0,D0,1", "L3,D1,1", "L0,D2,0", "L0,D3,0", "L4,D0,0"));
    assertThat(fold.training().cells().size()).isEqualTo(5);
    assertThat(fold.exam().testPairs())
        .isEqualTo(Samples.matrix("1010", "0000", "0000", "0000", "0000").cells());
    assertThat(fold.exam().candidateCount()).isEqualTo(3 * 3 - 5);
    Table fair = PlantedStudies.evaluate(fold, DegreeProduct.of(fold.training())).metrics();
    assertThat(
            Stream.of("test_links", "untested_links", "test_negatives", "untested_negatives")
                .map(column -> PlantedStudies.numbers(fair, column)[0]))
        .containsExactly(1.0, 1.0, 1.0, 2.0);
    Table leaky =
        Evaluation.ofModel(
                fold,
                DegreeProduct.of(fold.training()),
                null,
                null,
                PlantedStudies.evaluation("publishedProtocol=true"),
                Progress.NONE)
            .metrics();
    assertThat(
            Stream.of("test_links", "untested_links", "test_negatives")
                .map(column -> PlantedStudies.numbers(leaky, column)[0]))
        .containsExactly(2.0, 0.0, 3.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "split=pairs",
        "split=single",
        "split=diseases",
        "split=lncrnas",
        "sampling=degree-matched"
      })
  void whatIsTestedHasTrainingLinksAndKeepsItsRatio(String setting) {
    for (Fold fold :
        PlantedStudies.allFolds(Samples.random(200, 80, 0.02, 3), setting, "negatives=2")) {
      Cells pairs = fold.exam().testPairs();
      Cells training = fold.training().cells();
      assertThat(IntStream.range(0, pairs.size()))
          .allMatch(k -> fold.split() == Split.LNCRNAS || training.inRow(pairs.rowOf(k)).length > 0)
          .allMatch(
              k ->
                  fold.split() == Split.DISEASES
                      || training.inColumn(pairs.columnOf(k)).length > 0);
      assertThat(fold.exam().sampled().size()).isEqualTo(2 * fold.exam().hidden().size());
      assertThat(fold.published().sampled().size()).isEqualTo(2 * fold.published().hidden().size());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pairs", "diseases"})
  void twinsAreDealtTogether(String split) {
    for (Fold fold :
        PlantedStudies.allFolds(withTwins(Samples.random(60, 20, 0.1, 1)), "split=" + split)) {
      Cells hidden = fold.published().hidden();
      assertThat(IntStream.range(0, hidden.size()))
          .isNotEmpty()
          .allMatch(k -> hidden.contains(hidden.rowOf(k), hidden.columnOf(k) ^ 1));
    }
  }

  @Test
  void aUsersFoldDoesNotTestALinkWhoseTwinIsTrainedOn() {
    Network network = withTwins(Samples.matrix("110", "011", "101"));
    Table rows =
        Table.builder(Table.Column.text("lncrna"), Table.Column.text("disease"))
            .row("L0", "tropical fever type 0")
            .row("L1", "tropical fever type 1")
            .row("L1", "fever, tropical type 1")
            .build();
    Fold fold = HoldOut.apply(network, rows);
    assertThat(fold.twinLinks().size()).isOne();
    assertThat(fold.exam().hidden())
        .isEqualTo(Samples.matrix("000000", "001100", "000000").cells());
    Fold byName = HoldOut.apply(network, PlantedStudies.table("disease", "tropical fever type 0"));
    assertThat(byName.training().cells().inColumn(1)).isEmpty();
  }

  @Test
  void whereEveryLncrnaHasOneLinkTheDefaultHoldsOutLncrnas() {
    SplittableRandom random = new SplittableRandom(1);
    Network network =
        Samples.links(
            IntStream.range(0, 100)
                .mapToObj(i -> "L" + i + "~D" + random.nextInt(8))
                .toArray(String[]::new));
    assertThat(PlantedStudies.firstFold(network).split()).isEqualTo(Split.LNCRNAS);
    assertThatThrownBy(
            () -> CrossValidations.run(network, PlantedStudies.folds(network, "split=pairs")))
        .hasMessageContainingAll("no link that can be tested", "whole lncRNAs");
  }
}
