package org.lnclink.testing;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Contest;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.Model;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.HoldOutSettings;

/** Cross-validation with the default settings. */
public final class CrossValidations {
  private CrossValidations() {}

  public static CrossValidation.Result run(Network network, Table folds, Learner... learners) {
    return run(network, folds, null, List.of(learners));
  }

  /**
   * @param settings those of Evaluation
   */
  public static CrossValidation.Result run(
      Network network,
      Table folds,
      @Nullable String onlyFold,
      List<Learner> learners,
      String... settings) {
    Contest contest =
        new Contest(
            learners,
            List.of(),
            null,
            null,
            Settings.of(HoldOutSettings.class),
            Settings.of(EvaluationSettings.class, settings));
    return CrossValidation.run(network, folds, onlyFold, contest, Progress.NONE);
  }

  public static Learner learner(String name, BiFunction<Network, Progress, Model> trainer) {
    return new Learner(
        name, (training, described, progress) -> trainer.apply(training, progress), 0);
  }

  /** A model's mean over the folds. */
  public static double mean(CrossValidation.Result result, String model, Metric metric) {
    return Rows.of(result.metrics()).where("model", model).stream()
        .mapToDouble(row -> row.number(metric.column()))
        .average()
        .orElseThrow();
  }

  public static Summary summary(CrossValidation.Result result) {
    return Summary.of(
        result.metrics(), result.curves(), Settings.of(SummarySettings.class), Progress.NONE);
  }
}
