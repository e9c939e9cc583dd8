package org.lnclink.split;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.names.DiseaseTree;
import org.lnclink.names.Resolver;

/** Finds pairs that follow from a link: the lncRNA is linked to a more specific disease. */
public final class ImpliedLinks {
  /** For each disease, the diseases of the network that lie above it. */
  private final int[][] ancestors;

  private ImpliedLinks(DiseaseTree tree) {
    int[] terms = tree.terms();
    Map<Integer, List<Integer>> diseasesOfTerm =
        IntStream.range(0, terms.length)
            .boxed()
            .collect(Collectors.groupingBy(disease -> terms[disease]));
    ancestors =
        Arrays.stream(terms)
            .mapToObj(
                own ->
                    own == Names.ABSENT
                        ? new int[0]
                        : tree.ontology().ancestry(own).keySet().stream()
                            .filter(term -> term != own)
                            .flatMap(term -> diseasesOfTerm.getOrDefault(term, List.of()).stream())
                            .mapToInt(above -> above)
                            .toArray())
            .toArray(int[][]::new);
  }

  /** Empty where neither the given ontology nor the network's own has any of its diseases. */
  public static Optional<ImpliedLinks> of(Network network, @Nullable Ontology given) {
    return Optional.ofNullable(Resolver.of(network, given).ontology())
        .map(ontology -> DiseaseTree.of(network, ontology))
        .filter(tree -> tree.found().size() > 0)
        .map(ImpliedLinks::new);
  }

  /** Every pair that one of these links implies. */
  public Cells by(Cells links) {
    Cells.Builder implied = Cells.builder(links.rows(), links.columns());
    for (int k = 0; k < links.size(); k++) {
      for (int above : ancestors[links.columnOf(k)]) {
        implied.add(links.rowOf(k), above);
      }
    }
    return implied.build();
  }
}
