package org.lnclink.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Stored;

class CutoffsTest {
  private final Network dated =
      PlantedStudies.dated(PlantedStudies.reports(900, 40, 2010, 2019, 1));

  /** The same papers with an id from the middle of their year, and no year. */
  private Network byIds() {
    List<List<Paper>> papers =
        IntStream.range(0, dated.cells().size())
            .mapToObj(
                link ->
                    dated.papers(link).stream()
                        .map(
                            paper ->
                                new Paper(
                                    ""
                                        + (Clock.PUBMED_ID.endOf(paper.year()).last()
                                            - 500_000
                                            + link),
                                    Paper.NO_YEAR))
                        .toList())
            .toList();
    return new Network(dated.links(), dated.termIds(), papers, dated.reserved(), Samples.made());
  }

  @Test
  void aDatedTableIsTestedYearByYear() {
    List<Fold> folds = PlantedStudies.allFolds(dated);
    assertThat(folds)
        .extracting(fold -> fold.until().last())
        .containsExactly(2014, 2015, 2016, 2017, 2018);
    for (Fold fold : folds) {
      Cells hidden =
          new Links(fold.training().lncrnas(), fold.training().diseases(), fold.exam().hidden())
              .on(dated.lncrnas(), dated.diseases());
      assertThat(
              IntStream.range(0, hidden.size())
                  .map(
                      k ->
                          dated
                              .papers(dated.cells().indexOf(hidden.rowOf(k), hidden.columnOf(k)))
                              .stream()
                              .mapToInt(Paper::year)
                              .min()
                              .orElseThrow()))
          .containsOnly(fold.until().last() + 1);
      assertThat(
              fold.exam()
                  .candidates()
                  .among(dated.links().on(fold.training().lncrnas(), fold.training().diseases())))
          .isEqualTo(fold.exam().hidden());
    }
  }

  @Test
  void pubmedIdsStandInForYears() {
    Fold byYear = PlantedStudies.firstFold(dated, "split=time", "until=2016");
    Fold byId = PlantedStudies.firstFold(byIds(), "split=time", "until=2016");
    assertThat(byId.until()).isEqualTo(new Cutoff(Clock.PUBMED_ID, 28_040_000));
    assertThat(byId.training().links()).isEqualTo(byYear.training().links());
    assertThat(Stored.copy(byId, Fold.class).until()).isEqualTo(byId.until());
    assertThat(PlantedStudies.allFolds(byIds()))
        .hasSize(5)
        .allMatch(fold -> fold.split() == Split.TIME);
  }

  @Test
  void theDefaultIsPairsWithoutDatesOrHistoryOrWithRepeats() {
    Network oneYear = PlantedStudies.dated(PlantedStudies.reports(300, 40, 2019, 2019, 1));
    assertThat(
            List.of(
                PlantedStudies.firstFold(PlantedStudies.grouped()),
                PlantedStudies.firstFold(oneYear),
                PlantedStudies.firstFold(dated, "repeats=2")))
        .allMatch(fold -> fold.split() == Split.PAIRS);
    assertThatThrownBy(() -> PlantedStudies.folds(oneYear, "split=cutoffs"))
        .hasMessageContaining("No cut-off leaves");
  }
}
