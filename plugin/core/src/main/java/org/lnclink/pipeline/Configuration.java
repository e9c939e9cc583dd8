package org.lnclink.pipeline;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.association.NameSettings;
import org.lnclink.association.NetworkSettings;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.sequence.FastaSettings;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.NeighbourhoodSettings;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;
import org.lnclink.settings.StageSettings;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.SplitSettings;
import org.lnclink.tuning.TuningSettings;

/** The settings of every stage in a run: the defaults, changed by STAGE.SETTING=VALUE. */
public final class Configuration implements StageSettings {
  /** The stages that a run can use, in the order that data flows. */
  public static final List<Class<? extends Record>> STAGES =
      Stream.of(
              Stream.<Class<? extends Record>>of(
                  ExampleSettings.class,
                  OntologySettings.class,
                  FastaSettings.class,
                  SimilarityTableSettings.class,
                  NameSettings.class,
                  NetworkSettings.class),
              BiologyTables.STAGES.stream(),
              Models.ALL.stream().flatMap(model -> model.stages().stream()),
              Stream.<Class<? extends Record>>of(
                  CandidateSettings.class,
                  NeighbourhoodSettings.class,
                  SplitSettings.class,
                  HoldOutSettings.class,
                  EvaluationSettings.class,
                  TuningSettings.class,
                  SummarySettings.class))
          .flatMap(stages -> stages)
          .distinct()
          .toList();

  private static final String SEED = "seed";

  private final Map<Class<? extends Record>, Map<String, String>> changes;

  private Configuration(Map<Class<? extends Record>, Map<String, String>> changes) {
    this.changes = changes;
  }

  /** The defaults, changed by these assignments. */
  public static Configuration of(String... assignments) {
    return new Configuration(Map.of()).with(List.of(assignments));
  }

  /** These settings with further assignments, which are checked at once. A later one wins. */
  public Configuration with(List<String> assignments) {
    Map<Class<? extends Record>, Map<String, String>> changed = new LinkedHashMap<>();
    changes.forEach((stage, values) -> changed.put(stage, new HashMap<>(values)));
    for (String assignment : assignments) {
      int dot = assignment.indexOf('.');
      int equals = assignment.indexOf('=');
      if (dot < 0 || equals < dot) {
        throw InputException.of(
            "\"%s\" is not of the form STAGE.SETTING=VALUE, such as nafs.hops=5.", assignment);
      }
      changed
          .computeIfAbsent(stage(assignment.substring(0, dot)), stage -> new HashMap<>())
          .put(assignment.substring(dot + 1, equals), assignment.substring(equals + 1));
    }
    changed.forEach((stage, values) -> Settings.of(stage, values));
    return new Configuration(changed);
  }

  @Override
  public Configuration with(String... assignments) {
    return with(List.of(assignments));
  }

  /** These settings with one seed for every random stage. The example study stays the same. */
  public Configuration withSeed(long seed) {
    return with(
        STAGES.stream()
            .filter(stage -> stage != ExampleSettings.class)
            .filter(stage -> Settings.entries(stage).stream().anyMatch(e -> e.key().equals(SEED)))
            .map(stage -> Settings.stage(stage).key() + "." + SEED + "=" + seed)
            .toList());
  }

  @Override
  public <S extends Record> S get(Class<S> stage) {
    return Settings.of(stage, changes.getOrDefault(stage, Map.of()));
  }

  /** The stage with this key. */
  public static Class<? extends Record> stage(String key) {
    for (Class<? extends Record> stage : STAGES) {
      if (Settings.stage(stage).key().equals(key)) {
        return stage;
      }
    }
    throw InputException.of(
        "There is no stage \"%s\". The stages are: %s.",
        key, STAGES.stream().map(s -> Settings.stage(s).key()).collect(Collectors.joining(", ")));
  }

  /**
   * The settings that were assigned, as STAGE.SETTING. Seeds, which one flag sets everywhere, are
   * not listed.
   */
  public List<String> assigned() {
    return changes.entrySet().stream()
        .flatMap(
            stage ->
                stage.getValue().keySet().stream()
                    .filter(key -> !key.equals(SEED))
                    .sorted()
                    .map(key -> Settings.stage(stage.getKey()).key() + "." + key))
        .toList();
  }

  /**
   * Why an assigned setting has no effect beside the others of its stage; empty where it has one.
   */
  public Optional<String> whyIdle(String setting) {
    Class<? extends Record> stage = stage(StringUtils.substringBefore(setting, "."));
    Map<String, String> values = Settings.texts(get(stage));
    return Settings.entries(stage).stream()
        .filter(
            entry ->
                entry.key().equals(StringUtils.substringAfter(setting, "."))
                    && !entry.applies(values))
        .flatMap(entry -> entry.condition().stream())
        .map(when -> "it applies only where " + Settings.stage(stage).key() + "." + when)
        .findFirst();
  }

  /** Every stage's settings, as they would be typed. */
  public List<Map<String, String>> texts() {
    return STAGES.stream().map(stage -> Settings.texts(get(stage))).toList();
  }
}
