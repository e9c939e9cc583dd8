package org.lnclink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.Locus;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.metric.OneList;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;
import org.lnclink.testing.PlantedStudies;
import org.lnclink.testing.Samples;

class GenomeExamTest {
  private static final int UNLINKED = 1000;

  private static GeneCatalogue.Entry gene(String symbol, Biotype biotype, String... aliases) {
    return new GeneCatalogue.Entry(
        symbol, "", biotype, new Locus("1", 1, 2, 1), List.of(), List.of(), List.of(aliases));
  }

  @Test
  void firstLinksAreRankedAmongTheUnlinkedAndPooled() {
    List<String> reports =
        new ArrayList<>(
            List.of(
                "N0,x,2020",
                "N300,x,2020",
                "OLDNAME,y,2020",
                "N700,y,2020",
                "ELSEWHERE,x,2020",
                "N5,new disease,2020"));
    List<GeneCatalogue.Entry> genes = new ArrayList<>(List.of(gene("TP53", Biotype.CODING)));
    for (int k = 0; k < 10; k++) {
      reports.addAll(List.of("L" + k + ",y,2015", "L" + k + ",x,2018", "K" + k + ",x,2016"));
      genes.add(gene("L" + k, Biotype.LNCRNA));
    }
    IntStream.range(0, UNLINKED)
        .forEach(
            n ->
                genes.add(
                    n == 50
                        ? gene("N50", Biotype.LNCRNA, "OLDNAME")
                        : gene("N" + n, Biotype.LNCRNA)));
    Fold fold = PlantedStudies.firstFold(PlantedStudies.dated(reports), "split=time", "until=2017");
    GenomeExam exam =
        new GenomeExam(fold, fold.exam(), new GeneCatalogue("genes", genes, Samples.made()));
    assertThat(exam.lncrnas().size()).isEqualTo(20 + UNLINKED);
    assertThat(exam.firstLinks()).isEqualTo(4);

    // The lncRNAs with links come first, and then N0, N1 and so on.
    double[] falling = IntStream.range(0, 20 + UNLINKED).mapToDouble(row -> -row).toArray();
    Map<Metric, Double> figures = exam.measure(new OneList(falling), Progress.NONE).figures();
    assertThat(figures)
        .containsEntry(Metric.FIRST_AT_100, 0.5)
        .containsEntry(Metric.FIRST_AT_500, 0.75)
        .containsEntry(Metric.GENOME_AT_100, 12.0 / 14);
    assertThat(figures.get(Metric.FIRST_AUC))
        .isCloseTo(1 - (300 + 50 + 700) / 4.0 / 999, within(1e-12));

    Map<Metric, Double> tied =
        exam.measure(new OneList(new double[falling.length]), Progress.NONE).figures();
    assertThat(tied).containsEntry(Metric.FIRST_AT_100, 0.1).containsEntry(Metric.FIRST_AUC, 0.5);
  }
}
