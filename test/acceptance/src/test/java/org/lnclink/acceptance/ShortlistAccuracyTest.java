package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.TrainingData;
import org.lnclink.names.NameIndex;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.ListKind;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Clock;
import org.lnclink.split.Cutoff;
import org.lnclink.split.Timeline;

/**
 * The short lists of the whole genome, made from the links up to 2017 and held against the later
 * ones.
 */
@Tag("accuracy")
class ShortlistAccuracyTest {
  /**
   * @param commonest the share of the places that the twenty commonest lncRNAs fill
   * @param byDegree the hits to expect from lncRNAs with as many links, with its standard deviation
   */
  private record Outcome(int listed, double commonest, int cameTrue, double byDegree, double sd) {}

  @Test
  void specificListsDifferAndBeatChanceAmongLncrnasOfEqualDegree() {
    Study study = GenomeAccuracyTest.read();
    Cutoff until = new Cutoff(Clock.YEAR, 2017);
    Network earlier = Timeline.asOf(study.network(), until, study.network().provenance());
    Model model =
        Models.DEFAULT
            .train(
                TrainingData.of(earlier, study.knowledge(List.of(Models.DEFAULT), Progress.NONE)),
                Configuration.of(),
                Progress.NONE)
            .wholeGenome();
    Rows lists =
        Rows.of(
            CandidateRanker.rank(
                    model,
                    null,
                    List.of(),
                    Settings.of(CandidateSettings.class, "checkShortlists=false"),
                    Progress.NONE)
                .shortlist());

    Network genome = model.network();
    Network all = study.network();
    NameIndex genes = NameIndex.of(genome, Side.LNCRNA);
    Cells later = Timeline.later(all, until);
    Set<List<Integer>> found = new HashSet<>();
    for (int k = 0; k < later.size(); k++) {
      for (int gene : genes.find(all.lncrnas().get(later.rowOf(k)))) {
        found.add(List.of(gene, genome.diseases().indexOf(all.diseases().get(later.columnOf(k)))));
      }
    }
    Map<ListKind, Outcome> outcomes = new EnumMap<>(ListKind.class);
    Stream.of(ListKind.values())
        .forEach(
            kind -> outcomes.put(kind, outcome(lists.where("list", kind.key()), genome, found)));
    System.out.println(outcomes);

    Outcome specific = outcomes.get(ListKind.SPECIFIC);
    assertThat(specific.listed()).isGreaterThan(9 * genome.diseases().size());
    assertThat(specific.commonest()).isLessThanOrEqualTo(0.4);
    for (Outcome outcome : List.of(specific, outcomes.get(ListKind.UNSTUDIED))) {
      assertThat((double) outcome.cameTrue()).isGreaterThan(outcome.byDegree() + 2 * outcome.sd());
    }
  }

  private static Outcome outcome(Rows list, Network genome, Set<List<Integer>> found) {
    Cells links = genome.cells();
    int cameTrue = 0;
    double expected = 0;
    double variance = 0;
    for (Rows.Row row : list.list()) {
      int gene = genome.lncrnas().indexOf(row.text("lncrna"));
      int disease = genome.diseases().indexOf(row.text("disease"));
      double chance =
          IntStream.range(0, links.rows())
              .filter(
                  other ->
                      links.inRow(other).length == links.inRow(gene).length
                          && !links.contains(other, disease))
              .map(other -> found.contains(List.of(other, disease)) ? 1 : 0)
              .average()
              .orElseThrow();
      cameTrue += found.contains(List.of(gene, disease)) ? 1 : 0;
      expected += chance;
      variance += chance * (1 - chance);
    }
    long commonest =
        list.stream()
            .collect(Collectors.groupingBy(row -> row.text("lncrna"), Collectors.counting()))
            .values()
            .stream()
            .sorted(Comparator.reverseOrder())
            .limit(20)
            .mapToLong(count -> count)
            .sum();
    int listed = list.list().size();
    return new Outcome(
        listed, (double) commonest / listed, cameTrue, expected, Math.sqrt(variance));
  }
}
