package org.lnclink.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;

class PartitionerTest {
  private final Network network = PlantedStudies.grouped();

  private static Cells union(List<Fold> folds, Function<Fold, Cells> part) {
    return folds.stream().map(part).reduce(Cells::union).orElseThrow();
  }

  @Test
  void eachRepeatHidesEveryLinkOnce() {
    List<Fold> folds = PlantedStudies.allFolds(network, "repeats=2", "negatives=5");
    assertThat(folds).extracting(Fold::name).endsWith("9", "10");
    int links = network.cells().size();
    for (List<Fold> repeat : List.of(folds.subList(0, 5), folds.subList(5, 10))) {
      assertThat(union(repeat, fold -> fold.published().hidden())).isEqualTo(network.cells());
      assertThat(union(repeat, fold -> fold.published().sampled()).without(network.cells()).size())
          .isEqualTo(5 * links);
    }
    assertThat(folds.get(0).published().hidden()).isNotEqualTo(folds.get(5).published().hidden());
    for (Fold fold : folds) {
      assertThat(fold.published().hidden().size()).isBetween(links / 5, links / 5 + 1);
      assertThat(fold.published().sampled().size()).isEqualTo(5 * fold.published().hidden().size());
      assertThat(fold.training().cells())
          .isEqualTo(network.cells().without(fold.published().hidden()));
      assertThat(fold.exam().sampled().size()).isEqualTo(5 * fold.exam().hidden().size());
      assertThat(Negatives.available(fold.training()))
          .isEqualTo(60 * 30 - fold.training().cells().size());
    }
  }

  @Test
  void theSeedAloneDecidesWhatIsHidden() {
    Cells hidden = PlantedStudies.firstFold(network).published().hidden();
    assertThat(PlantedStudies.firstFold(network, "negatives=0").published().hidden())
        .isEqualTo(hidden);
    assertThat(PlantedStudies.firstFold(network, "sampling=degree-matched").published().hidden())
        .isEqualTo(hidden);
    assertThat(PlantedStudies.firstFold(network, "seed=2").published().hidden())
        .isNotEqualTo(hidden);
  }

  @Test
  void aSingleHoldOutHidesItsShare() {
    List<Fold> folds = PlantedStudies.allFolds(network, "split=single", "testShare=0.3");
    assertThat(folds).hasSize(1);
    assertThat(folds.get(0).published().hidden().size())
        .isEqualTo(Math.round(0.3 * network.cells().size()));
    assertThat(folds.get(0).published().sampled().size())
        .isEqualTo(folds.get(0).published().hidden().size());
  }

  @ParameterizedTest
  @CsvSource({"diseases,uniform", "lncrnas,uniform", "diseases,degree-matched"})
  void unseenNamesLoseEveryLinkAndAloneAreRanked(String split, String sampling) {
    List<Fold> folds = PlantedStudies.allFolds(network, "split=" + split, "sampling=" + sampling);
    assertThat(union(folds, fold -> fold.published().hidden())).isEqualTo(network.cells());
    for (Fold fold : folds) {
      assertThat(fold.published().candidateCount())
          .isEqualTo(
              (long) fold.published().ranked().lncrnas().length
                  * fold.published().ranked().diseases().length)
          .isLessThanOrEqualTo(60 * 30 / 5);
      assertThat(fold.published().ranked().keep(fold.published().sampled()).size())
          .isEqualTo(fold.published().hidden().size());
      for (int disease : fold.published().ranked().diseases()) {
        assertThat(Arrays.stream(fold.published().candidates(disease)))
            .noneMatch(lncrna -> fold.training().mayBeNegative(lncrna, disease));
      }
    }
  }

  @Test
  void withoutASampleEveryUnknownPairIsANegative() {
    Fold fold = PlantedStudies.firstFold(network, "negatives=0");

    assertThat(fold.published().negativeCount()).isEqualTo(60 * 30 - network.cells().size());
  }

  @Test
  void matchedNegativesTakeAwayTheWorthOfPopularity() {
    SplittableRandom random = new SplittableRandom(1);
    Cells.Builder cells = Cells.builder(400, 200);
    for (int k = 0; k < 3000; k++) {
      cells.add(
          (int) (400 * Math.pow(random.nextDouble(), 3)),
          (int) (200 * Math.pow(random.nextDouble(), 3)));
    }
    Network skewed = Samples.network(cells.build());
    assertThat(
            CrossValidations.mean(
                CrossValidations.run(skewed, PlantedStudies.folds(skewed)), "degree", Metric.AUC))
        .isGreaterThan(0.75);
    Table matched = PlantedStudies.folds(skewed, "sampling=degree-matched");
    assertThat(CrossValidations.mean(CrossValidations.run(skewed, matched), "degree", Metric.AUC))
        .isCloseTo(0.5, within(0.03));
  }

  @Test
  void tooFewUnknownPairsAreSharedOutWithAWarning() {
    SplitSettings settings = Settings.of(SplitSettings.class, "negatives=100");
    Partitioner.Result result = Partitioner.partition(network, settings, Progress.NONE);
    assertThat(Folds.under(Protocol.LEAKY, result.table()).size()).isEqualTo(60 * 30);
    assertThat(result.provenance().last().warnings().get(0)).contains("too few unknown pairs");
  }

  @Test
  void moreFoldsThanLinksAreRefused() {
    Network small = Samples.matrix("110", "001");
    assertThatThrownBy(() -> PlantedStudies.folds(small))
        .hasMessageContaining("3 links, too few for 5");
    assertThatThrownBy(() -> PlantedStudies.folds(small, "split=lncrnas"))
        .hasMessageContaining("Only 2 lncRNAs have links");
  }
}
