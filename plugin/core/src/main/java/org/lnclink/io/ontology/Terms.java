package org.lnclink.io.ontology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Ontology;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** The terms of an ontology while it is read, which refer to each other by id. */
final class Terms {
  /** One term. */
  static final class Draft {
    final String id;
    String label = "";
    boolean obsolete;
    final List<String> formerIds = new ArrayList<>();
    final List<String> replacements = new ArrayList<>();
    final List<String> synonyms = new ArrayList<>();

    /** The cross-references that the file calls equivalent. */
    final List<String> equivalents = new ArrayList<>();

    /** Those that it says nothing about. */
    final List<String> crossReferences = new ArrayList<>();

    /** Ids and names that it calls narrower, broader or related. */
    final List<String> related = new ArrayList<>();

    final List<String> parents = new ArrayList<>();
    final List<List<String>> lineage = new ArrayList<>();

    private Draft(String id) {
      this.id = id;
    }

    /** Two codes of one vocabulary are two diseases, so an unqualified one must be the only one. */
    private List<String> equivalent() {
      Map<String, Set<String>> codes =
          Stream.concat(equivalents.stream(), crossReferences.stream())
              .collect(
                  Collectors.groupingBy(
                      TermIds::prefix, Collectors.mapping(TermIds::key, Collectors.toSet())));
      return Stream.concat(
              equivalents.stream(),
              crossReferences.stream()
                  .filter(
                      one ->
                          codes.getOrDefault(TermIds.prefix(one), Set.of()).size() == 1
                              && !related.contains(one)))
          .distinct()
          .toList();
    }
  }

  private final String source;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();

  Terms(String source) {
    this.source = source;
  }

  /** The term with this id, which is added if it is new. */
  Draft get(String id) {
    return drafts.computeIfAbsent(id, Draft::new);
  }

  Ontology build(Provenance.Builder made, Progress progress) {
    List<Draft> live = drafts.values().stream().filter(draft -> !draft.obsolete).toList();
    if (live.isEmpty()) {
      throw InputException.of("%s: it holds no terms.", source);
    }
    Map<String, Integer> numbers = new HashMap<>();
    live.forEach(draft -> numbers.put(draft.id, numbers.size()));
    List<List<String>> formerIds = live.stream().<List<String>>map(d -> new ArrayList<>()).toList();
    formerIds(numbers)
        .forEach(
            (id, term) -> {
              formerIds.get(term).add(id);
              numbers.put(id, term);
            });
    List<Ontology.Term> terms = new ArrayList<>();
    Set<String> lost = new LinkedHashSet<>();
    for (Draft draft : live) {
      progress.check();
      draft.parents.stream().filter(id -> !numbers.containsKey(id)).forEach(lost::add);
      List<String> equivalent = draft.equivalent();
      terms.add(
          new Ontology.Term(
              draft.id,
              draft.label,
              List.copyOf(formerIds.get(terms.size())),
              List.copyOf(new LinkedHashSet<>(draft.synonyms)),
              equivalent,
              numbered(draft.parents, numbers).distinct().toArray(),
              draft.lineage.stream()
                  .map(path -> numbered(path, numbers).toArray())
                  .toArray(int[][]::new),
              Stream.concat(draft.crossReferences.stream(), draft.related.stream())
                  .filter(one -> !equivalent.contains(one))
                  .distinct()
                  .toList()));
    }
    requireNoCycle(terms);
    if (!lost.isEmpty()) {
      made.warn(
          Severity.NOTE,
          String.format(
              Locale.ROOT,
              "%s: parents that are obsolete or not in the file are left out: %d, such as %s.",
              source,
              lost.size(),
              lost.iterator().next()));
    }
    made.fact("terms", live.size()).fact("obsolete_terms", drafts.size() - live.size());
    return new Ontology(terms, made.build());
  }

  private static IntStream numbered(List<String> ids, Map<String, Integer> numbers) {
    return ids.stream()
        .mapToInt(id -> numbers.getOrDefault(id, Names.ABSENT))
        .filter(term -> term != Names.ABSENT);
  }

  /** The live term of each id that is no longer one itself. An id that was split has none. */
  private Map<String, Integer> formerIds(Map<String, Integer> numbers) {
    Map<String, Set<String>> successors = new LinkedHashMap<>();
    for (Draft draft : drafts.values()) {
      for (String id : draft.formerIds) {
        successors.computeIfAbsent(id, key -> new HashSet<>()).add(draft.id);
      }
      if (draft.obsolete && !draft.replacements.isEmpty()) {
        successors.computeIfAbsent(draft.id, key -> new HashSet<>()).addAll(draft.replacements);
      }
    }
    Map<String, Integer> former = new LinkedHashMap<>();
    for (String id : successors.keySet()) {
      Set<String> seen = new HashSet<>();
      String next = id;
      while (!numbers.containsKey(next) && seen.add(next)) {
        Set<String> choices = successors.getOrDefault(next, Set.of());
        next = choices.size() == 1 ? choices.iterator().next() : next;
      }
      if (!next.equals(id) && numbers.containsKey(next)) {
        former.put(id, numbers.get(next));
      }
    }
    return former;
  }

  /**
   * A MeSH heading may be above another in one tree and below it in a second. That is no cycle, for
   * ancestors there come from the lineage alone.
   */
  private void requireNoCycle(List<Ontology.Term> terms) {
    int[] nextParent = new int[terms.size()];
    boolean[] onPath = new boolean[terms.size()];
    Deque<Integer> path = new ArrayDeque<>();
    for (int start = 0; start < terms.size(); start++) {
      path.addLast(start);
      while (!path.isEmpty()) {
        int t = path.getLast();
        Ontology.Term term = terms.get(t);
        onPath[t] = nextParent[t] < term.parents().length && term.lineage().length == 0;
        if (!onPath[t]) {
          path.removeLast();
          continue;
        }
        int parent = term.parents()[nextParent[t]++];
        path.addLast(parent);
        if (onPath[parent]) {
          List<String> ids =
              path.stream().dropWhile(k -> k != parent).map(k -> terms.get(k).id()).toList();
          throw InputException.of(
              "%s: the ontology has a cycle: %s.",
              source, Headers.preview(List.of(String.join(" is a ", ids))));
        }
      }
    }
  }
}
