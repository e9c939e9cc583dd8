package org.lnclink.model.stack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.lnclink.settings.Settings;

/** The learners of the first layer, the slowest first so that the cores finish together. */
enum BaseLearner {
  XGBOOST("XGBoost", StackSettings::xgboost),
  LIGHTGBM("LightGBM", StackSettings::lightgbm),
  LINEAR("linear", StackSettings::linear),
  OBLIVIOUS("oblivious trees", StackSettings::oblivious),
  RANDOM_FOREST("random forest", StackSettings::randomForest),
  EXTRA_TREES("extra trees", StackSettings::extraTrees);

  private final String title;

  private final Predicate<StackSettings> on;

  BaseLearner(String title, Predicate<StackSettings> on) {
    this.title = title;

    this.on = on;
  }

  static List<BaseLearner> chosen(StackSettings settings) {
    return Arrays.stream(values()).filter(learner -> learner.on.test(settings)).toList();
  }

  String title() {
    return title;
  }

  /** The assignments to try: the settings as they are, then any others of the grid search. */
  List<List<String>> candidates(StackSettings s) {
    List<List<String>> axes =
        switch (this) {
          case RANDOM_FOREST, EXTRA_TREES ->
              List.of(
                  around("forestFeatures", s.forestFeatures(), 1, 100_000),
                  around("forestMinRows", s.forestMinRows(), 1, 100_000));
          case XGBOOST ->
              List.of(
                  around("xgboostRate", s.xgboostRate()),
                  around("xgboostDepth", s.xgboostDepth(), 1, 16));
          case LIGHTGBM ->
              List.of(
                  around("lightgbmRate", s.lightgbmRate()),
                  around("lightgbmLeaves", s.lightgbmLeaves(), 2, 4096));
          case OBLIVIOUS ->
              List.of(
                  around("obliviousRate", s.obliviousRate()),
                  around("obliviousDepth", s.obliviousDepth(), 1, 10));
          case LINEAR -> List.of();
        };
    if (axes.isEmpty()) {
      return List.of(List.of());
    }
    List<List<String>> grid = new ArrayList<>();
    for (String first : axes.get(0)) {
      axes.get(1).forEach(second -> grid.add(List.of(first, second)));
    }
    return s.gridSearch() ? grid : grid.subList(0, 1);
  }

  private static List<String> around(String key, int value, int least, int most) {
    return assignments(key, value, Math.max(least, value / 2), Math.min(most, 2 * value));
  }

  private static List<String> around(String key, double rate) {
    return assignments(key, rate, Math.max(1e-4, rate / 2), Math.min(1, 2 * rate));
  }

  private static List<String> assignments(String key, Object... values) {
    return Arrays.stream(values).distinct().map(value -> key + "=" + Settings.text(value)).toList();
  }
}
