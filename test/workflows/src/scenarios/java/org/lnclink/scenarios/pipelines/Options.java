package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Those of the command line's options that a chain of nodes understands here. */
final class Options {
  private static final List<String> KNOWN =
      List.of(
          "--associations",
          "--ontology",
          "--disease-similarity",
          "--sequences",
          "--folds",
          "--model",
          "--set");

  private final Map<String, List<String>> values = new LinkedHashMap<>();

  Options(List<String> arguments) {
    for (int i = 0; i < arguments.size(); i += 2) {
      String option = arguments.get(i);
      if (!KNOWN.contains(option) || i + 1 == arguments.size()) {
        throw new IllegalArgumentException(option + " is not one of " + KNOWN + " with a value");
      }
      values.computeIfAbsent(option, key -> new ArrayList<>()).add(arguments.get(i + 1));
    }
  }

  Optional<Path> file(String option) {
    return values.getOrDefault(option, List.of()).stream().findFirst().map(Path::of);
  }

  List<String> models() {
    return values.getOrDefault("--model", List.of("ranker"));
  }

  /** What {@code --set} gives one stage. */
  Map<String, String> settings(String stage) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String assignment : values.getOrDefault("--set", List.of())) {
      if (assignment.startsWith(stage + ".")) {
        String[] parts = assignment.substring(stage.length() + 1).split("=", 2);
        settings.put(parts[0], parts[1]);
      }
    }
    return settings;
  }
}
