package org.lnclink.model.biology;

import java.util.stream.IntStream;
import org.lnclink.data.biology.Partners;
import org.lnclink.elements.Cells;

/** A table of partners, by gene number. Partners are numbered as in the table. */
public final class GenePartners {
  private static final int[] NONE = {};

  private final Partners table;
  private final int[] genes;
  private final Cells pairs;

  GenePartners(Partners table, GeneNumbers numbers) {
    this.table = table;
    int[] rows = numbers.addAll(table.genes());
    genes = numbers.addAll(table.partners());
    pairs =
        table
            .pairs()
            .remap(rows, numbers.size(), IntStream.range(0, genes.length).toArray(), genes.length);
  }

  public Partners table() {
    return table;
  }

  /** A gene's partners, ascending. */
  public int[] of(int gene) {
    return gene < 0 || gene >= pairs.rows() ? NONE : pairs.inRow(gene);
  }

  /** How many genes have this partner. */
  public int holders(int partner) {
    return pairs.inColumn(partner).length;
  }

  public String name(int partner) {
    return table.partners().get(partner);
  }

  /** The partner's own gene number. */
  public int gene(int partner) {
    return genes[partner];
  }
}
