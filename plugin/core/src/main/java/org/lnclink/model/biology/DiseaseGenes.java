package org.lnclink.model.biology;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.elements.Cells;

/** A table of genes' diseases, by gene number, without its rows about lncRNAs. */
public final class DiseaseGenes {
  private final GeneDiseases table;
  private final Cells pairs;
  private final int leftOut;
  private final DiseasePlaces.Subjects subjects;

  DiseaseGenes(
      GeneDiseases table, GeneNumbers numbers, IntPredicate isLncrna, DiseasePlaces places) {
    this.table = table;
    int[] genes = numbers.addAll(table.genes());
    Cells kept = table.pairs().filter(k -> !isLncrna.test(genes[table.pairs().rowOf(k)]));
    leftOut = table.pairs().size() - kept.size();
    int diseases = kept.columns();
    pairs = kept.remap(genes, numbers.size(), IntStream.range(0, diseases).toArray(), diseases);
    subjects =
        places
        .new Subjects(
            IntStream.range(0, diseases)
                .mapToObj(d -> List.of(table.diseases().get(d), table.diseaseIds().get(d)))
                .toList());
  }

  public GeneDiseases table() {
    return table;
  }

  /** How many of the table's pairs are about lncRNAs. */
  public int leftOut() {
    return leftOut;
  }

  /** A gene's number of diseases. */
  public int count(int gene) {
    return gene < 0 || gene >= pairs.rows() ? 0 : pairs.inRow(gene).length;
  }

  /**
   * The genes of a disease, of its subtypes, and of the narrow diseases that it is a subtype of.
   */
  public BitSet genesOf(String disease) {
    BitSet genes = new BitSet();
    subjects.family(disease).stream()
        .forEach(subject -> Arrays.stream(pairs.inColumn(subject)).forEach(genes::set));
    return genes;
  }
}
