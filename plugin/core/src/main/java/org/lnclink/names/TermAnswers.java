package org.lnclink.names;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.lnclink.elements.Fields;

/**
 * What has been worked out about diseases' names under one ontology. A model stores the answers for
 * its own names, since a single name without a term has the whole ontology read word by word.
 */
record TermAnswers(
    Map<String, Match> matches,
    Map<String, List<Integer>> probable,
    Map<String, List<Integer>> parents) {
  TermAnswers() {
    this(new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
  }

  /** The answers for these names alone, whatever else has been asked. */
  static Fields fields(DiseaseTerms terms, List<String> names) {
    List<Match> found = names.stream().map(terms::match).toList();
    List<String> open = names.stream().filter(name -> !terms.match(name).found()).toList();
    return new Fields()
        .putTexts("names", names)
        .putTexts("ids", found.stream().map(Match::id).toList())
        .putTexts("labels", found.stream().map(Match::label).toList())
        .putTexts("rules", found.stream().map(match -> match.how().name()).toList())
        .putTexts(
            "candidates",
            found.stream().map(match -> String.join("\n", match.candidates())).toList())
        .putTexts("open", open)
        .put("probable", rows(open, terms::probable))
        .put("parents", rows(open, terms::parents));
  }

  private static int[][] rows(List<String> names, Function<String, List<Integer>> terms) {
    return names.stream()
        .map(name -> terms.apply(name).stream().mapToInt(term -> term).toArray())
        .toArray(int[][]::new);
  }

  void addAll(Fields fields) {
    List<String> names = fields.texts("names");
    List<String> ids = fields.texts("ids");
    List<String> labels = fields.texts("labels");
    List<String> rules = fields.texts("rules");
    List<String> candidates = fields.texts("candidates");
    for (int k = 0; k < names.size(); k++) {
      matches.put(
          names.get(k),
          new Match(
              ids.get(k),
              labels.get(k),
              Match.How.valueOf(rules.get(k)),
              candidates.get(k).lines().toList()));
    }
    addAll(fields.texts("open"), fields.intRows("probable"), probable);
    addAll(fields.texts("open"), fields.intRows("parents"), parents);
  }

  private static void addAll(List<String> names, int[][] rows, Map<String, List<Integer>> into) {
    for (int k = 0; k < names.size(); k++) {
      into.put(names.get(k), Arrays.stream(rows[k]).boxed().toList());
    }
  }
}
