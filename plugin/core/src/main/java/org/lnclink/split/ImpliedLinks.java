package org.lnclink.split;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Cells;
import org.lnclink.names.DiseaseTree;

/** Finds links that follow from another: the lncRNA is also linked to a more specific disease. */
public final class ImpliedLinks {
  /** For each disease, the diseases of the network that lie above it. */
  private final int[][] ancestors;

  public ImpliedLinks(Network network, Ontology ontology) {
    DiseaseTree tree = DiseaseTree.of(network, ontology);
    int count = network.diseases().size();
    ancestors = new int[count][];
    Arrays.setAll(
        ancestors,
        disease ->
            IntStream.range(0, count).filter(above -> tree.isUnder(disease, above)).toArray());
  }

  /** Those of the links that one of the other links implies. */
  public Cells among(Cells links, Cells... others) {
    Cells.Builder implied = Cells.builder(links.rows(), links.columns());
    for (Cells other : others) {
      for (int k = 0; k < other.size(); k++) {
        for (int above : ancestors[other.columnOf(k)]) {
          if (links.contains(other.rowOf(k), above)) {
            implied.add(other.rowOf(k), above);
          }
        }
      }
    }
    return implied.build();
  }
}
