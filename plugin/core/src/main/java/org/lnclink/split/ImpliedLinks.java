package org.lnclink.split;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;

/** Finds links that follow from another: the lncRNA is also linked to a more specific disease. */
public final class ImpliedLinks {
  /** For each disease, the diseases of the network that lie above it. */
  private final int[][] ancestors;

  public ImpliedLinks(Network network, Ontology ontology) {
    int[] terms = ontology.termsOf(network);
    Map<Integer, List<Integer>> diseasesOfTerm = new HashMap<>();
    for (int disease = 0; disease < terms.length; disease++) {
      diseasesOfTerm.computeIfAbsent(terms[disease], unused -> new ArrayList<>()).add(disease);
    }
    ancestors = new int[terms.length][0];
    for (int disease = 0; disease < terms.length; disease++) {
      int own = terms[disease];
      if (own != Names.ABSENT) {
        ancestors[disease] =
            ontology.ancestry(own).keySet().stream()
                .filter(term -> term != own)
                .flatMap(term -> diseasesOfTerm.getOrDefault(term, List.of()).stream())
                .mapToInt(above -> above)
                .toArray();
      }
    }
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
