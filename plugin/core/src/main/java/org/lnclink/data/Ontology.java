package org.lnclink.data;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/** A disease hierarchy without cycles. Terms are numbered from 0, and only live terms are kept. */
public final class Ontology implements Value {
  /**
   * One disease.
   *
   * @param label empty where the term has no name
   * @param formerIds alternative ids, and the ids of obsolete terms that this one replaces
   * @param synonyms exact synonyms
   * @param crossReferences the ids of the same disease elsewhere
   * @param related ids and names that belong near the term, and are not surely the same disease
   * @param parents the numbers of its parents
   * @param lineage empty where its ancestors are those of its parents. In MeSH they are not, and
   *     this holds the paths from the term's parent up to a root, one for each tree number.
   */
  public record Term(
      String id,
      String label,
      List<String> formerIds,
      List<String> synonyms,
      List<String> crossReferences,
      int[] parents,
      int[][] lineage,
      List<String> related) {
    /** A term with nothing related. */
    public Term(
        String id,
        String label,
        List<String> formerIds,
        List<String> synonyms,
        List<String> crossReferences,
        int[] parents,
        int[][] lineage) {
      this(id, label, formerIds, synonyms, crossReferences, parents, lineage, List.of());
    }

    /** A term with nothing but an id, a label and parents. */
    public static Term of(String id, String label, int... parents) {
      return new Term(id, label, List.of(), List.of(), List.of(), parents, new int[0][]);
    }

    private Object[] parts() {
      return new Object[] {
        id, label, formerIds, synonyms, crossReferences, parents, lineage, related
      };
    }
  }

  private final List<Term> terms;
  private final Provenance provenance;
  private final Derived derived = new Derived();

  public Ontology(List<Term> terms, Provenance provenance) {
    this.terms = List.copyOf(terms);
    this.provenance = provenance;
  }

  public Derived derived() {
    return derived;
  }

  public int size() {
    return terms.size();
  }

  public Term term(int term) {
    return terms.get(term);
  }

  /** Whether it has the same origin and terms, as after being stored and read again. */
  public boolean isSameAs(Ontology other) {
    return this == other
        || (provenance.equals(other.provenance)
            && size() == other.size()
            && IntStream.range(0, size())
                .allMatch(t -> Arrays.deepEquals(term(t).parts(), other.term(t).parts())));
  }

  /** The term itself and each ancestor, with the fewest steps that lead up to it. */
  public Map<Integer, Integer> ancestry(int term) {
    Map<Integer, Integer> steps = new LinkedHashMap<>();
    steps.put(term, 0);
    int[][] lineage = terms.get(term).lineage();
    for (int[] path : lineage) {
      for (int k = 0; k < path.length; k++) {
        steps.merge(path[k], k + 1, Math::min);
      }
    }
    Deque<int[]> queue = new ArrayDeque<>();
    if (lineage.length == 0) {
      queue.add(new int[] {term, 0});
    }
    while (!queue.isEmpty()) {
      int[] child = queue.remove();
      for (int parent : terms.get(child[0]).parents()) {
        if (steps.putIfAbsent(parent, child[1] + 1) == null) {
          queue.add(new int[] {parent, child[1] + 1});
        }
      }
    }
    return Collections.unmodifiableMap(steps);
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public Fields fields() {
    List<Fields> parts = new ArrayList<>();
    for (Term term : terms) {
      parts.add(
          new Fields()
              .put("id", term.id())
              .put("label", term.label())
              .putTexts("formerIds", term.formerIds())
              .putTexts("synonyms", term.synonyms())
              .putTexts("crossReferences", term.crossReferences())
              .put("parents", term.parents())
              .put("lineage", term.lineage())
              .putTexts("related", term.related()));
    }
    return new Fields().putParts("terms", parts).put("provenance", provenance.fields());
  }

  public static Ontology from(Fields fields) {
    List<Term> terms = new ArrayList<>();
    for (Fields term : fields.parts("terms")) {
      terms.add(
          new Term(
              term.text("id"),
              term.text("label"),
              term.texts("formerIds"),
              term.texts("synonyms"),
              term.texts("crossReferences"),
              term.ints("parents"),
              term.intRows("lineage"),
              term.has("related") ? term.texts("related") : List.of()));
    }
    return new Ontology(terms, Provenance.from(fields.part("provenance")));
  }
}
