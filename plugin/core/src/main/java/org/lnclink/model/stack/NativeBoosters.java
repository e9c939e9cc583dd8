package org.lnclink.model.stack;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.SystemUtils;
import org.lnclink.math.linalg.BundledLibraries;
import org.lnclink.math.linalg.LoadFailure;
import org.lnclink.math.linalg.Natives;
import org.lnclink.math.trees.Boosting;
import org.lnclink.provenance.Provenance;

/** Starts XGBoost and LightGBM. Our own boosted trees stand in for one that cannot load. */
final class NativeBoosters {
  /** Only a library's first failure says why, and none loads after it. */
  private static final Map<BaseLearner, Optional<String>> FAILURES = new ConcurrentHashMap<>();

  /** LightGBM's min_data_in_leaf and XGBoost's lambda, which we leave at their defaults. */
  private static final int LIGHTGBM_MIN_ROWS = 20;

  private static final double XGBOOST_L2 = 1;

  private NativeBoosters() {}

  /** Starts the libraries of these learners, and records each that is replaced. */
  static void start(List<BaseLearner> learners, Provenance.Builder provenance) {
    for (BaseLearner learner : learners) {
      failure(learner)
          .ifPresent(
              why ->
                  provenance
                      .fact("in place of " + learner.title(), "LncLink's own boosted trees")
                      .warn(
                          learner.title()
                              + " could not be loaded, so LncLink's own boosted trees took its"
                              + " place, and scores differ a little from those of a computer where"
                              + " it loads. "
                              + why));
    }
  }

  static boolean isReplaced(BaseLearner learner) {
    return failure(learner).isPresent();
  }

  /** The name of what really runs. */
  static String title(BaseLearner learner) {
    return isReplaced(learner) ? "boosted trees for " + learner.title() : learner.title();
  }

  /** The library's settings, for trees that are limited by their leaves and not by depth. */
  static Boosting.Options standIn(BaseLearner learner, StackSettings s, double featureShare) {
    if (learner == BaseLearner.XGBOOST) {
      int leaves = 1 << s.xgboostDepth();
      return new Boosting.Options(
          s.xgboostTrees(), s.xgboostRate(), leaves, 1, XGBOOST_L2, featureShare);
    }
    int leaves = (int) Math.min(s.lightgbmLeaves(), Math.pow(2, s.lightgbmDepth()));
    return new Boosting.Options(
        s.lightgbmTrees(), s.lightgbmRate(), leaves, LIGHTGBM_MIN_ROWS, 0, featureShare);
  }

  private static Optional<String> failure(BaseLearner learner) {
    return switch (learner) {
      case XGBOOST ->
          once(learner, XgboostLearner::load, SystemUtils.getJavaIoTmpDirPath(), "java.io.tmpdir");
      case LIGHTGBM ->
          once(learner, LightgbmLearner::load, Natives.folder(), Natives.FOLDER_PROPERTY);
      default -> Optional.empty();
    };
  }

  private static Optional<String> once(
      BaseLearner learner, Runnable load, Path folder, String property) {
    return FAILURES.computeIfAbsent(
        learner,
        unused -> {
          try {
            BundledLibraries.loadOpenMp();
            load.run();
            return Optional.empty();
          } catch (LinkageError | IllegalStateException | UncheckedIOException e) {
            // The cause holds the user's paths and temporary names, which provenance is spared.
            return LoadFailure.need(e, folder, property)
                .or(() -> Optional.of(LoadFailure.cause(e)));
          }
        });
  }
}
