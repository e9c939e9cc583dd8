package org.lnclink.model.ranker.source.diseases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.model.ranker.feature.Disease.Relatives;

/** An ontology cut down to the diseases of a network. */
final class Hierarchy {
  private final Ontology ontology;
  private final int[] terms;

  /** For each column, the terms above it. */
  private final List<BitSet> above;

  /** For each term, the columns that stand for it, and those below it. */
  private final Cells at;

  private final Cells below;

  /** For each column, the columns whose parent it is. */
  private final Cells children;

  Hierarchy(Ontology ontology, int[] terms) {
    this.ontology = ontology;
    this.terms = terms;
    above = Arrays.stream(terms).mapToObj(this::termsAbove).toList();
    at = byTerm(k -> IntStream.of(terms[k]).filter(term -> term != Names.ABSENT));
    below = byTerm(k -> above.get(k).stream());
    Cells.Builder family = Cells.builder(terms.length, terms.length);
    for (int k = 0; k < terms.length; k++) {
      for (int parent : nearest(columnsAmong(above.get(k)))) {
        family.add(parent, k);
      }
    }
    children = family.build();
  }

  private Cells byTerm(IntFunction<IntStream> termsOfColumn) {
    Cells.Builder cells = Cells.builder(ontology.size(), terms.length);
    IntStream.range(0, terms.length)
        .forEach(k -> termsOfColumn.apply(k).forEach(term -> cells.add(term, k)));
    return cells.build();
  }

  /** Parents are the nearest ancestors that the network has, and siblings share one of those. */
  Relatives relatives(int term) {
    if (term == Names.ABSENT) {
      return Relatives.NONE;
    }
    int[] ancestors = columnsAmong(termsAbove(term));
    int[] parents = nearest(ancestors);
    return new Relatives(
        ancestors,
        parents,
        below.inRow(term),
        Arrays.stream(parents)
            .flatMap(parent -> Arrays.stream(children.inRow(parent)))
            .filter(k -> terms[k] != term && !above.get(k).get(term))
            .sorted()
            .distinct()
            .toArray());
  }

  private BitSet termsAbove(int term) {
    BitSet found = new BitSet();
    if (term != Names.ABSENT) {
      ontology.ancestry(term).keySet().forEach(found::set);
      found.clear(term);
    }
    return found;
  }

  private int[] columnsAmong(BitSet wanted) {
    return wanted.stream().flatMap(term -> Arrays.stream(at.inRow(term))).sorted().toArray();
  }

  private int[] nearest(int[] ancestors) {
    BitSet higher = new BitSet();
    Arrays.stream(ancestors).forEach(k -> higher.or(above.get(k)));
    return Arrays.stream(ancestors).filter(k -> !higher.get(terms[k])).toArray();
  }
}
