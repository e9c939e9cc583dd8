package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.metric.OneList;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;

/**
 * A time split over a whole gene catalogue. Its lncRNAs are the fold's, and after them those that
 * had no link by the cut-off.
 */
final class GenomeExam {
  private static final int SHORT = 100;
  private static final int LONG = 500;

  /** How many diseases' scores are held at once. */
  private static final int BATCH = 32;

  private final Exam exam;
  private final Names lncrnas;
  private final int[] unlinked;

  /** The links that are an lncRNA's first. */
  private final Cells first;

  /**
   * @param oneList each lncRNA's mean score over the diseases
   */
  record Result(Map<Metric, Double> figures, OneList oneList) {}

  GenomeExam(Fold fold, Exam exam, GeneCatalogue catalogue) {
    this.exam = exam;
    Network training = fold.training();
    Resolver resolver = Resolver.of(training.vocabulary().withCatalogue(catalogue));
    Names all =
        Names.of(
            catalogue.genes().stream()
                .filter(gene -> gene.biotype() == GeneCatalogue.Biotype.LNCRNA)
                .map(GeneCatalogue.Entry::name)
                .toList());
    NameIndex index = NameIndex.of(resolver, Side.LNCRNA, all);
    BitSet linked = new BitSet();
    training.lncrnas().list().forEach(name -> Arrays.stream(index.find(name)).forEach(linked::set));
    List<String> names = new ArrayList<>(training.lncrnas().list());
    int[] rowOfGene = new int[all.size()];
    for (int gene = 0; gene < rowOfGene.length; gene++) {
      rowOfGene[gene] = linked.get(gene) ? Names.ABSENT : names.size();
      if (!linked.get(gene)) {
        names.add(all.get(gene));
      }
    }
    lncrnas = Names.of(names);
    unlinked = IntStream.range(training.lncrnas().size(), names.size()).toArray();
    Links newcomers = fold.newcomers();
    int[] rows =
        newcomers.lncrnas().list().stream()
            .map(index::find)
            .mapToInt(genes -> genes.length == 1 ? rowOfGene[genes[0]] : Names.ABSENT)
            .toArray();
    first =
        newcomers
            .cells()
            .remap(
                rows,
                names.size(),
                newcomers.diseases().positionsIn(training.diseases()),
                training.diseases().size());
  }

  Names lncrnas() {
    return lncrnas;
  }

  int firstLinks() {
    return first.size();
  }

  /**
   * @param scores on {@link #lncrnas}
   */
  Result measure(PairScores scores, Progress progress) {
    int[] diseases = exam.ranked().diseases();
    double[] mean = new double[lncrnas.size()];
    double[] sums = new double[Metric.GENOME.size()];
    for (int from = 0; from < diseases.length; from += BATCH) {
      progress.report((double) from / diseases.length, "Ranking the whole genome");
      int[] batch = Arrays.copyOfRange(diseases, from, Math.min(diseases.length, from + BATCH));
      List<double[]> columns =
          Parallel.map(batch.length, k -> scores.ofDisease(batch[k], progress.quiet()));
      for (int k = 0; k < batch.length; k++) {
        double[] column = columns.get(k);
        Arrays.setAll(mean, i -> mean[i] + column[i] / diseases.length);
        add(batch[k], column, sums);
      }
    }
    Map<Metric, Double> figures = new EnumMap<>(Metric.class);
    for (int m = 0; m < sums.length; m++) {
      Metric metric = Metric.GENOME.get(m);
      figures.put(
          metric,
          sums[m] / (first.size() + (metric == Metric.GENOME_AT_100 ? exam.hidden().size() : 0)));
    }
    return new Result(figures, new OneList(mean));
  }

  /** Adds one disease's links to the sums, which are in the order of {@link Metric#GENOME}. */
  private void add(int disease, double[] scores, double[] sums) {
    int[] linked = exam.candidates(disease);
    for (int lncrna : first.inColumn(disease)) {
      Place place = Place.of(scores[lncrna], scores, unlinked);
      sums[0] += place.within(SHORT);
      sums[1] += place.within(LONG);
      sums[2] += 1 - (place.above() + (place.tied() - 1) / 2.0) / Math.max(1, unlinked.length - 1);
      sums[3] += place.and(Place.of(scores[lncrna], scores, linked)).within(SHORT);
    }
    for (int lncrna : exam.hidden().inColumn(disease)) {
      sums[3] +=
          Place.of(scores[lncrna], scores, unlinked)
              .and(Place.of(scores[lncrna], scores, linked))
              .within(SHORT);
    }
  }

  /** How many lncRNAs score higher than one, and how many the same, itself included. */
  private record Place(int above, int tied) {
    static Place of(double score, double[] scores, int[] among) {
      int above = 0;
      int tied = 0;
      for (int lncrna : among) {
        above += scores[lncrna] > score ? 1 : 0;
        tied += scores[lncrna] == score ? 1 : 0;
      }
      return new Place(above, tied);
    }

    Place and(Place other) {
      return new Place(above + other.above, tied + other.tied);
    }

    /** The chance of being among the first so many, where ties fall at random. */
    double within(int top) {
      return Math.max(0, Math.min(1, (double) (top - above) / tied));
    }
  }
}
