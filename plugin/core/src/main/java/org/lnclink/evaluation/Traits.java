package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Step;

/**
 * What can tell two models of one kind apart.
 *
 * @param stages the stages behind a model
 * @param settings their values by STAGE.SETTING, without those that tuning chose for one fold
 */
public record Traits(Set<String> stages, Map<String, String> settings) {
  /** A preset changes many settings at once, and a name must fit a legend. */
  private static final int MOST_NAMED = 3;

  public static Traits of(Provenance provenance) {
    String tuned = " " + provenance.latest(Evaluation.TUNED).orElse("");
    Set<String> stages = new LinkedHashSet<>();
    Map<String, Set<String>> values = new LinkedHashMap<>();
    for (Step step : provenance.steps()) {
      stages.add(step.stage());
      step.settings()
          .forEach(
              (key, value) ->
                  values
                      .computeIfAbsent(step.key() + "." + key, unused -> new TreeSet<>())
                      .add(value));
    }
    values.keySet().removeIf(key -> tuned.contains(" " + key + "="));
    Map<String, String> settings = new LinkedHashMap<>();
    values.forEach((key, all) -> settings.put(key, String.join("/", all)));
    return new Traits(stages, settings);
  }

  /**
   * What to put after each model's name, such as ":ranker.trees=10" or " with Sequence Similarity".
   * Equal traits get equal labels.
   */
  public static List<String> labels(List<Traits> models) {
    List<String> differing =
        models.stream()
            .flatMap(model -> model.settings.keySet().stream())
            .distinct()
            .filter(
                key ->
                    models.stream()
                            .map(model -> model.settings.get(key))
                            .filter(Objects::nonNull)
                            .distinct()
                            .count()
                        > 1)
            .toList();
    List<String> named = differing.size() <= MOST_NAMED ? differing : enough(models, differing);
    List<String> labels = models.stream().map(model -> model.assignments(named)).toList();
    return IntStream.range(0, models.size())
        .mapToObj(
            k ->
                labels.get(k)
                    + (named.size() < differing.size() ? ":…" : "")
                    + models.get(k).ownStages(models))
        .toList();
  }

  /** Those of the settings that each tell apart more models than the ones before it. */
  private static List<String> enough(List<Traits> models, List<String> differing) {
    List<String> chosen = new ArrayList<>();
    long apart = 1;
    for (String key : differing) {
      chosen.add(key);
      long now = models.stream().map(model -> model.assignments(chosen)).distinct().count();
      if (now == apart) {
        chosen.remove(key);
      }
      apart = now;
    }
    return chosen;
  }

  private String assignments(List<String> keys) {
    return keys.stream()
        .filter(settings::containsKey)
        .map(key -> ":" + key + "=" + settings.get(key))
        .collect(Collectors.joining());
  }

  private String ownStages(List<Traits> models) {
    List<String> own =
        stages.stream()
            .filter(stage -> models.stream().anyMatch(other -> !other.stages.contains(stage)))
            .toList();
    return own.isEmpty() ? "" : " with " + String.join(" and ", own);
  }
}
