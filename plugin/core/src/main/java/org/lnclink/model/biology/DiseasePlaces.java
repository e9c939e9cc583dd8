package org.lnclink.model.biology;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Names;
import org.lnclink.names.DiseaseTree;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.Parallel;

/** Finds which of a table's diseases stand for another: by name, or else through the ontology. */
final class DiseasePlaces {
  /** A term with no more terms below it is one kind of disease, such as "lung cancer". */
  private static final int NARROW = 100;

  /** A close relative shares a narrow term that is at most this many steps up. */
  private static final int CLOSE = 2;

  private final Network network;
  private final Resolver resolver;
  private final @Nullable DiseaseTree tree;
  private final int[] terms;
  private final int[] sizes;

  DiseasePlaces(Network network, Resolver resolver) {
    this.network = network;
    this.resolver = resolver;
    Ontology ontology = resolver.ontology();
    DiseaseTree placed = ontology == null ? null : DiseaseTree.of(network, ontology);
    tree = placed;
    terms = placed == null ? new int[0] : placed.terms();
    sizes = new int[placed == null ? 0 : placed.ontology().size()];
    for (int term = 0; term < sizes.length; term++) {
      ancestry(term).keySet().forEach(above -> sizes[above]++);
    }
  }

  private Map<Integer, Integer> ancestry(int term) {
    return tree == null || term == Names.ABSENT ? Map.of() : tree.ontology().ancestry(term);
  }

  private int term(String disease) {
    if (tree == null) {
      return Names.ABSENT;
    }
    int column = network.diseases().indexOf(disease);
    int term = column == Names.ABSENT ? resolver.term(disease) : terms[column];
    return term == Names.ABSENT ? tree.term(disease) : term;
  }

  private boolean isNarrow(int term) {
    return sizes[term] <= NARROW && ancestry(term).size() > 1;
  }

  /**
   * Where one name stands.
   *
   * @param under its term, or else the terms that its words put it under
   */
  private record Place(String likeness, int term, List<Integer> under) {}

  /** Only a disease that has no term under any of its names is placed by their words. */
  private List<Place> place(List<String> names) {
    boolean hasTerm = names.stream().anyMatch(name -> resolver.term(name) != Names.ABSENT);
    return names.stream()
        .map(
            name ->
                new Place(
                    Resolver.likeness(name),
                    resolver.term(name),
                    hasTerm
                        ? List.of(resolver.term(name))
                        : resolver.parents(name).stream()
                            .map(parent -> resolver.term(parent.id()))
                            .toList()))
        .toList();
  }

  /** A table's diseases, each under any number of names or ids. */
  final class Subjects {
    private final Map<String, BitSet> byName = new HashMap<>();
    private final Map<Integer, BitSet> at = new HashMap<>();
    private final Map<Integer, BitSet> below = new HashMap<>();

    Subjects(List<List<String>> names) {
      List<List<Place>> places = Parallel.map(names.size(), subject -> place(names.get(subject)));
      for (int subject = 0; subject < names.size(); subject++) {
        for (Place place : places.get(subject)) {
          add(subject, place);
        }
      }
      byName.remove("");
      at.remove(Names.ABSENT);
    }

    private void add(int subject, Place place) {
      byName.computeIfAbsent(place.likeness(), key -> new BitSet()).set(subject);
      at.computeIfAbsent(place.term(), key -> new BitSet()).set(subject);
      for (int term : place.under()) {
        ancestry(term)
            .keySet()
            .forEach(above -> below.computeIfAbsent(above, key -> new BitSet()).set(subject));
      }
    }

    private BitSet same(String disease) {
      int column = network.diseases().indexOf(disease);
      BitSet same = new BitSet();
      Stream.of(
              at.get(term(disease)),
              byName.get(Resolver.likeness(disease)),
              column == Names.ABSENT
                  ? null
                  : byName.get(Resolver.likeness(network.termIds().get(column))))
          .filter(Objects::nonNull)
          .forEach(same::or);
      return same;
    }

    /**
     * The disease's own subjects; else those of its subtypes, its nearest ancestor, or its close
     * relatives.
     */
    Tied closest(String disease) {
      BitSet same = same(disease);
      if (!same.isEmpty()) {
        return new Tied(same.stream().toArray(), Tied.Closeness.SAME);
      }
      Map<Integer, Integer> ancestry = ancestry(term(disease));
      for (int steps : new TreeSet<>(ancestry.values())) {
        BitSet above = new BitSet();
        BitSet beside = new BitSet();
        ancestry.forEach(
            (term, up) -> {
              if (up == steps) {
                above.or(at.getOrDefault(term, same));
                beside.or(steps <= CLOSE && isNarrow(term) ? below.getOrDefault(term, same) : same);
              }
            });
        if (!above.isEmpty()) {
          return new Tied(above.stream().toArray(), Tied.Closeness.SUBTYPE);
        } else if (!beside.isEmpty()) {
          return new Tied(
              beside.stream().toArray(),
              steps == 0 ? Tied.Closeness.BROADER : Tied.Closeness.RELATIVE);
        }
      }
      return Tied.NONE;
    }

    /**
     * The subjects of the disease, of its subtypes, and of the narrow diseases that it is a subtype
     * of.
     */
    BitSet family(String disease) {
      BitSet family = same(disease);
      BitSet none = new BitSet();
      int own = term(disease);
      family.or(below.getOrDefault(own, none));
      ancestry(own).keySet().stream()
          .filter(DiseasePlaces.this::isNarrow)
          .forEach(term -> family.or(at.getOrDefault(term, none)));
      return family;
    }
  }
}
