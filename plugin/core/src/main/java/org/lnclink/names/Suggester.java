package org.lnclink.names;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the names most like a given one, by the Dice overlap of their runs of three letters. */
final class Suggester {
  static final int MOST = 3;
  private static final double LEAST_OVERLAP = 0.54;

  private final List<String> answers = new ArrayList<>();
  private final List<Integer> sizes = new ArrayList<>();
  private final Map<String, List<Integer>> byRun = new HashMap<>();

  /** A name like this one is answered with that text. */
  void add(String name, String answer) {
    Integer entry = answers.size();
    Set<String> runs = runs(name);
    runs.forEach(run -> byRun.computeIfAbsent(run, key -> new ArrayList<>()).add(entry));
    answers.add(answer);
    sizes.add(runs.size());
  }

  List<String> like(String name) {
    Set<String> runs = runs(name);
    double[] overlap = new double[answers.size()];
    for (String run : runs) {
      for (int entry : byRun.getOrDefault(run, List.of())) {
        overlap[entry] += 2.0 / (runs.size() + sizes.get(entry));
      }
    }
    return IntStream.range(0, overlap.length)
        .filter(entry -> overlap[entry] >= LEAST_OVERLAP)
        .boxed()
        .sorted(Comparator.comparingDouble(entry -> -overlap[entry]))
        .map(answers::get)
        .distinct()
        .limit(MOST)
        .toList();
  }

  private static Set<String> runs(String name) {
    Set<String> runs = new LinkedHashSet<>();
    for (String word : WordForms.key(name).split(" ")) {
      String padded = " " + word + " ";
      for (int i = 0; i + 3 <= padded.length(); i++) {
        runs.add(padded.substring(i, i + 3));
      }
    }
    return runs;
  }
}
