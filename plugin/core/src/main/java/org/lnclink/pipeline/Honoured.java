package org.lnclink.pipeline;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.Trainer;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.SplitSettings;
import org.lnclink.tuning.TuningSettings;

/**
 * Refuses settings that a run would pass over, so that no result stands under settings that it did
 * not have.
 */
public final class Honoured {
  private static final List<Class<? extends Record>> OF_MODELS =
      Models.ALL.stream().flatMap(model -> model.stages().stream()).distinct().toList();

  private Honoured() {}

  /**
   * Returns the settings of stages that the run does not have, such as another model's. One list of
   * settings may serve several runs, so those are no fault.
   *
   * @param entrants the models that are trained
   * @param absent the stages, apart from the models', that the run does not have
   */
  public static List<String> require(
      Configuration configuration, List<Entrant> entrants, List<Class<? extends Record>> absent) {
    List<String> unused = new ArrayList<>();
    for (String setting : configuration.assigned()) {
      Class<? extends Record> stage = stageOf(setting);
      List<Configuration> users =
          !OF_MODELS.contains(stage)
              ? List.of(configuration)
              : entrants.stream()
                  .filter(entrant -> entrant.trainer().stages().contains(stage))
                  .flatMap(entrant -> entrant.tried(configuration).stream())
                  .toList();
      if (users.isEmpty() || absent.contains(stage)) {
        unused.add(setting);
      } else {
        requireUsed(setting, users);
      }
    }
    for (Entrant entrant : entrants) {
      for (String setting : entrant.varied()) {
        if (stageOf(setting) == SequenceSettings.class) {
          throw idle(
              setting,
              "the sequences are compared once for all models, so set it for the whole run");
        }
        requireUsed(
            setting,
            entrant.trainer().stages().contains(stageOf(setting))
                ? entrant.tried(configuration)
                : List.of());
      }
    }
    return unused;
  }

  private static void requireUsed(String setting, List<Configuration> users) {
    if (users.isEmpty()) {
      throw idle(setting, "no model of this run has that stage");
    } else if (users.stream().allMatch(one -> one.whyIdle(setting).isPresent())) {
      throw idle(setting, users.get(0).whyIdle(setting).orElseThrow());
    }
  }

  public static Class<? extends Record> stageOf(String setting) {
    return Configuration.stage(StringUtils.substringBefore(setting, "."));
  }

  public static InputException idle(String setting, String why) {
    return InputException.of("%s would have no effect: %s.", setting, why);
  }

  /** The same for a run that trains one model, and evaluates nothing. */
  public static List<String> require(Configuration configuration, Trainer trainer) {
    return require(
        configuration,
        List.of(Entrant.of(trainer)),
        List.of(
            SplitSettings.class,
            HoldOutSettings.class,
            EvaluationSettings.class,
            TuningSettings.class,
            SummarySettings.class));
  }
}
