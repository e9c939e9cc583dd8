package org.lnclink.model.ranker.source.diseases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Names;
import org.lnclink.model.ranker.feature.Disease.Relatives;

/** An ontology cut down to the diseases of a network. */
final class Hierarchy {
  private final Ontology ontology;
  private final int[] terms;

  /** For each column, the terms above it. */
  private final List<BitSet> above;

  /** For each column, the nearest columns above it. */
  private final List<BitSet> parents;

  Hierarchy(Ontology ontology, int[] terms) {
    this.ontology = ontology;
    this.terms = terms;
    above = Arrays.stream(terms).mapToObj(this::termsAbove).toList();
    parents = above.stream().map(higher -> nearest(columnsAmong(higher))).toList();
  }

  /** Parents are the nearest ancestors that the network has, and siblings share one of those. */
  Relatives relatives(int term) {
    if (term == Names.ABSENT) {
      return Relatives.NONE;
    }
    int[] ancestors = columnsAmong(termsAbove(term));
    BitSet own = nearest(ancestors);
    return new Relatives(
        ancestors,
        own.stream().toArray(),
        columns().filter(k -> above.get(k).get(term)).toArray(),
        columns()
            .filter(k -> terms[k] != term && !above.get(k).get(term))
            .filter(k -> parents.get(k).intersects(own))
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
    return columns().filter(k -> terms[k] != Names.ABSENT && wanted.get(terms[k])).toArray();
  }

  private BitSet nearest(int[] ancestors) {
    BitSet higher = new BitSet();
    Arrays.stream(ancestors).forEach(k -> higher.or(above.get(k)));
    BitSet nearest = new BitSet();
    Arrays.stream(ancestors).filter(k -> !higher.get(terms[k])).forEach(nearest::set);
    return nearest;
  }

  private IntStream columns() {
    return IntStream.range(0, terms.length);
  }
}
