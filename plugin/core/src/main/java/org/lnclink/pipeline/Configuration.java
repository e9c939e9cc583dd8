package org.lnclink.pipeline;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lnclink.data.InputException;
import org.lnclink.data.Settings;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.HoldOutSettings;
import org.lnclink.evaluation.SplitSettings;
import org.lnclink.evaluation.SummarySettings;
import org.lnclink.io.FastaSettings;
import org.lnclink.io.NetworkSettings;
import org.lnclink.io.OntologySettings;
import org.lnclink.io.SimilarityTableSettings;
import org.lnclink.model.baseline.BaselineSettings;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.model.transformer.TransformerSettings;
import org.lnclink.names.NameSettings;
import org.lnclink.report.CandidateSettings;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SequenceSettings;

/** The settings of every stage in a run: the defaults, changed by STAGE.SETTING=VALUE. */
public final class Configuration {
  /** The stages that a run can use, in the order that data flows. */
  public static final List<Class<? extends Record>> STAGES =
      List.of(
          ExampleSettings.class,
          OntologySettings.class,
          FastaSettings.class,
          SimilarityTableSettings.class,
          NameSettings.class,
          NetworkSettings.class,
          SemanticSettings.class,
          GipSettings.class,
          SequenceSettings.class,
          FusionSettings.class,
          NagtldaSettings.class,
          NafsSettings.class,
          SdneSettings.class,
          TransformerSettings.class,
          MagcnseSettings.class,
          GcnSettings.class,
          StackSettings.class,
          RankerSettings.class,
          BaselineSettings.class,
          CandidateSettings.class,
          SplitSettings.class,
          HoldOutSettings.class,
          EvaluationSettings.class,
          SummarySettings.class);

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
}
