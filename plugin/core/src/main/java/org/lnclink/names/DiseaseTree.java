package org.lnclink.names;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;

/** The places of a network's diseases in an ontology. */
public final class DiseaseTree {
  private final Ontology ontology;
  private final Names diseases;
  private final ToIntFunction<String> finder;
  private final int[] terms;
  private final List<BitSet> above;

  private DiseaseTree(
      Ontology ontology, Names diseases, int[] terms, ToIntFunction<String> finder) {
    this.ontology = ontology;
    this.diseases = diseases;
    this.finder = finder;
    this.terms = terms;
    above = Arrays.stream(terms).mapToObj(this::ancestors).toList();
  }

  /** A disease without a term becomes a new leaf under the terms that it specialises. */
  public static DiseaseTree of(Network network, Ontology ontology) {
    Resolver resolver = Resolver.of(network, ontology);
    NameIndex index = NameIndex.of(resolver, Side.DISEASE, network);
    Names names = network.diseases();
    DiseaseTree literal = literal(network, ontology);
    List<Ontology.Term> all =
        new ArrayList<>(IntStream.range(0, ontology.size()).mapToObj(ontology::term).toList());
    int[] terms = new int[names.size()];
    Map<String, Integer> leaves = new HashMap<>();
    for (int d = 0; d < terms.length; d++) {
      String name = names.get(d);
      terms[d] = resolver.term(index.match(d).id());
      terms[d] = terms[d] != Names.ABSENT ? terms[d] : literal.terms[d];
      List<Integer> parents = terms[d] != Names.ABSENT ? List.of() : resolver.parentNumbers(name);
      if (!parents.isEmpty()) {
        terms[d] =
            leaves.computeIfAbsent(
                resolver.key(Side.DISEASE, name, ""),
                key -> {
                  all.add(leaf(name, parents, ontology));
                  return all.size() - 1;
                });
      }
    }
    return new DiseaseTree(
        leaves.isEmpty() ? ontology : new Ontology(all, ontology.provenance()),
        names,
        terms,
        resolver::term);
  }

  private static Ontology.Term leaf(String name, List<Integer> parents, Ontology ontology) {
    int[][] lineage =
        parents.stream()
            .flatMap(
                parent ->
                    Arrays.stream(ontology.term(parent).lineage())
                        .map(path -> ArrayUtils.addFirst(path, (int) parent)))
            .toArray(int[][]::new);
    return new Ontology.Term(
        name,
        name,
        List.of(),
        List.of(),
        List.of(),
        parents.stream().mapToInt(parent -> parent).toArray(),
        lineage);
  }

  /** By id, former id or label alone, which is how a model in format 1 found its terms. */
  public static DiseaseTree literal(Network network, Ontology ontology) {
    Map<String, Integer> byName = new HashMap<>();
    Map<String, Integer> byId = new HashMap<>();
    for (int t = 0; t < ontology.size(); t++) {
      byName.merge(Names.key(ontology.term(t).label()), t, (first, second) -> Names.ABSENT);
      for (String former : ontology.term(t).formerIds()) {
        byId.putIfAbsent(Names.key(former), t);
      }
      byId.put(Names.key(ontology.term(t).id()), t);
    }
    byName.putAll(byId);
    byName.remove("");
    ToIntFunction<String> finder = name -> byName.getOrDefault(Names.key(name), Names.ABSENT);
    int[] terms = network.termIds().stream().mapToInt(finder).toArray();
    Arrays.setAll(
        terms,
        d -> terms[d] != Names.ABSENT ? terms[d] : finder.applyAsInt(network.diseases().get(d)));
    return new DiseaseTree(ontology, network.diseases(), terms, finder);
  }

  private BitSet ancestors(int term) {
    BitSet found = new BitSet();
    if (term != Names.ABSENT) {
      ontology.ancestry(term).keySet().forEach(found::set);
      found.clear(term);
    }
    return found;
  }

  /** The ontology that the numbers of terms refer to. */
  public Ontology ontology() {
    return ontology;
  }

  /** For each disease of the network, its term or ABSENT. */
  public int[] terms() {
    return terms.clone();
  }

  /** The term of a disease that the network may lack, or ABSENT. */
  public int term(String name) {
    return finder.applyAsInt(name);
  }

  /** The diseases that have a term, or a place under one. */
  public Names found() {
    return Names.of(
        IntStream.range(0, terms.length)
            .filter(d -> terms[d] != Names.ABSENT)
            .mapToObj(diseases::get)
            .toList());
  }

  /** Whether one disease of the network is a subtype of another. */
  public boolean isUnder(int disease, int broader) {
    return terms[broader] != Names.ABSENT && above.get(disease).get(terms[broader]);
  }
}
