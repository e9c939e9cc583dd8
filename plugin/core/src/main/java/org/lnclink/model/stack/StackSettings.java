package org.lnclink.model.stack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Preset;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

@Stage(key = "stack", title = "Stacking Ensemble")
public record StackSettings(
    @Setting(
            title = "Preset",
            help =
                "The values that the other settings start from. Those that you have changed stay. custom: LncLink's own. paper: MAGCNSE's Table 7 and its protocol, which is several times slower and ranks candidates less well.",
            initial = "custom",
            labels = {"custom=LncLink", "paper=MAGCNSE paper"})
        Starting preset,
    @Setting(
            title = "Random forest",
            help = "Uses a random forest as a base learner.",
            initial = "true",
            group = "Base learners")
        boolean randomForest,
    @Setting(
            title = "Extra trees",
            help = "Uses extremely randomised trees as a base learner.",
            initial = "true",
            group = "Base learners")
        boolean extraTrees,
    @Setting(
            title = "XGBoost",
            help =
                "Uses XGBoost as a base learner, or LncLink's own boosted trees where it cannot load.",
            initial = "true",
            group = "Base learners")
        boolean xgboost,
    @Setting(
            title = "LightGBM",
            help =
                "Uses LightGBM as a base learner, or LncLink's own boosted trees where it cannot load.",
            initial = "true",
            group = "Base learners")
        boolean lightgbm,
    @Setting(
            title = "Oblivious trees",
            help =
                "Uses boosted oblivious trees as a base learner. They stand in for the "
                    + "paper's CatBoost, which cannot be trained in Java.",
            initial = "true",
            group = "Base learners")
        boolean oblivious,
    @Setting(
            title = "Linear learner",
            help =
                "Uses a logistic regression on the embeddings themselves as a base learner. "
                    + "The paper runs it alone, for comparison.",
            initial = "false",
            advanced = true,
            group = "Base learners")
        boolean linear,
    @Setting(
            title = "Unknown pairs per link",
            help = "How many unknown pairs are drawn for each link.",
            initial = "10",
            min = 1,
            max = 1000,
            group = "Training")
        int negatives,
    @Setting(
            title = "Grid search",
            help =
                "Tries values around each learner's settings on the inner folds, and keeps "
                    + "those with the best AUC. It takes about ten times as long.",
            initial = "false",
            group = "Training")
        boolean gridSearch,
    @Setting(
            title = "Inner folds",
            help =
                "Each base learner is fitted this many times, and the logistic regression "
                    + "learns from the scores of the pairs that each fit left out.",
            initial = "5",
            min = 2,
            max = 20,
            advanced = true,
            group = "Training")
        int folds,
    @Setting(
            title = "Fresh unknown pairs for each fit",
            help =
                "Draws new unknown pairs for each inner fold's fits. One that is really a link then misleads few of them.",
            initial = "true",
            advanced = true,
            group = "Training")
        boolean freshNegatives,
    @Setting(
            title = "Add numbers of links",
            help =
                "Gives the learners each lncRNA's and each disease's number of links as features.",
            initial = "true",
            advanced = true,
            group = "Training")
        boolean degrees,
    @Setting(
            title = "Trees",
            help = "Trees in each fit of the random forest and of the extra trees.",
            initial = "60",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "Forests")
        int forestTrees,
    @Setting(
            title = "Features per split",
            help = "Features that are tried at each split.",
            initial = "10",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "Forests")
        int forestFeatures,
    @Setting(
            title = "Pairs per leaf",
            help = "The fewest pairs in a leaf.",
            initial = "4",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "Forests")
        int forestMinRows,
    @Setting(
            title = "Shrinkage",
            help =
                "Draws each leaf towards its ancestors, so that a split of this many pairs counts"
                    + " half. At 0, the pairs that no tree votes for are tied.",
            initial = "10",
            min = 0,
            max = 1e6,
            advanced = true,
            group = "Forests")
        double forestShrinkage,
    @Setting(
            title = "Trees",
            help = "Rounds of boosting.",
            initial = "50",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "XGBoost",
            when = "xgboost=true")
        int xgboostTrees,
    @Setting(
            title = "Learning rate",
            help = "The share of each tree's step that is taken.",
            initial = "0.2",
            min = 0.0001,
            max = 1,
            advanced = true,
            group = "XGBoost",
            when = "xgboost=true")
        double xgboostRate,
    @Setting(
            title = "Depth",
            help = "The greatest depth of a tree.",
            initial = "4",
            min = 1,
            max = 16,
            advanced = true,
            group = "XGBoost",
            when = "xgboost=true")
        int xgboostDepth,
    @Setting(
            title = "Trees",
            help = "Rounds of boosting.",
            initial = "50",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "LightGBM",
            when = "lightgbm=true")
        int lightgbmTrees,
    @Setting(
            title = "Learning rate",
            help = "The share of each tree's step that is taken.",
            initial = "0.15",
            min = 0.0001,
            max = 1,
            advanced = true,
            group = "LightGBM",
            when = "lightgbm=true")
        double lightgbmRate,
    @Setting(
            title = "Depth",
            help = "The greatest depth of a tree.",
            initial = "10",
            min = 1,
            max = 64,
            advanced = true,
            group = "LightGBM",
            when = "lightgbm=true")
        int lightgbmDepth,
    @Setting(
            title = "Leaves",
            help = "The most leaves in a tree.",
            initial = "8",
            min = 2,
            max = 4096,
            advanced = true,
            group = "LightGBM",
            when = "lightgbm=true")
        int lightgbmLeaves,
    @Setting(
            title = "Share of features for XGBoost and LightGBM",
            help =
                "Each fit sees this random share of the features, but at least 64 of them. "
                    + "Their time is in proportion to it.",
            initial = "0.25",
            min = 0.001,
            max = 1,
            advanced = true,
            group = "Training")
        double columnShare,
    @Setting(
            title = "Trees",
            help = "Rounds of boosting.",
            initial = "100",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "Oblivious trees",
            when = "oblivious=true")
        int obliviousTrees,
    @Setting(
            title = "Learning rate",
            help = "The share of each tree's step that is taken.",
            initial = "0.2",
            min = 0.0001,
            max = 1,
            advanced = true,
            group = "Oblivious trees",
            when = "oblivious=true")
        double obliviousRate,
    @Setting(
            title = "Depth",
            help = "Levels in a tree. All nodes of a level make the same test.",
            initial = "5",
            min = 1,
            max = 10,
            advanced = true,
            group = "Oblivious trees",
            when = "oblivious=true")
        int obliviousDepth,
    @Setting(
            title = "L2 penalty",
            help = "Draws the output of a leaf with few pairs towards zero.",
            initial = "30",
            min = 0,
            max = 1e6,
            advanced = true,
            group = "Oblivious trees",
            when = "oblivious=true")
        double obliviousL2,
    @Setting(
            title = "Borders",
            help = "The thresholds that are tried for each feature.",
            initial = "32",
            min = 1,
            max = 255,
            advanced = true,
            group = "Oblivious trees",
            when = "oblivious=true")
        int obliviousBorders,
    @Setting(
            title = "C of the logistic regression",
            help =
                "The inverse of the L2 penalty. A small value keeps the learners' weights "
                    + "alike; a large one favours the learner that best recalls the links that the "
                    + "embeddings were trained on.",
            initial = "0.001",
            min = 1e-6,
            max = 1e6,
            advanced = true,
            group = "Whole stack")
        double metaC,
    @Setting(
            title = "Widest embedding",
            help =
                "A wider embedding, such as NAFS, is replaced by this many of its principal "
                    + "components.",
            initial = "256",
            min = 1,
            max = 100_000,
            advanced = true,
            group = "Whole stack")
        int maxWidth,
    @Setting(
            title = "Random seed",
            help = "Decides the unknown pairs, the inner folds and each learner's draws.",
            initial = "1",
            advanced = true,
            group = "Randomness")
        long seed) {
  /** The values that the other settings start from. */
  public enum Starting implements Preset {
    CUSTOM(Map.of()),
    /** Table 7, with the paper's one negative a link and its libraries' defaults. */
    PAPER(
        Map.ofEntries(
            Map.entry("negatives", "1"),
            Map.entry("degrees", "false"),
            Map.entry("freshNegatives", "false"),
            Map.entry("forestTrees", "2000"),
            Map.entry("forestFeatures", "10"),
            Map.entry("forestMinRows", "1"),
            Map.entry("forestShrinkage", "0"),
            Map.entry("xgboostTrees", "1000"),
            Map.entry("xgboostRate", "0.05"),
            Map.entry("xgboostDepth", "4"),
            Map.entry("lightgbmTrees", "200"),
            Map.entry("lightgbmRate", "0.15"),
            Map.entry("lightgbmDepth", "10"),
            Map.entry("lightgbmLeaves", "31"),
            Map.entry("columnShare", "1"),
            Map.entry("obliviousTrees", "800"),
            Map.entry("obliviousRate", "0.1"),
            Map.entry("obliviousDepth", "3"),
            Map.entry("obliviousL2", "5"),
            Map.entry("obliviousBorders", "32"),
            Map.entry("metaC", "20")));

    private final Map<String, String> supplied;

    Starting(Map<String, String> supplied) {
      this.supplied = supplied;
    }

    @Override
    public Map<String, String> supplied() {
      return supplied;
    }
  }

  public StackSettings {
    if (!(randomForest || extraTrees || xgboost || lightgbm || oblivious || linear)) {
      throw new InputException("Stacking Ensemble needs at least one base learner turned on.");
    }
  }

  /** These settings, changed by assignments such as {@code "folds=3"}. */
  StackSettings with(List<String> assignments) {
    Map<String, String> values = new LinkedHashMap<>(Settings.texts(this));
    assignments.forEach(assignment -> values.put(key(assignment), assignment.split("=")[1]));
    return Settings.of(StackSettings.class, values);
  }

  private static String key(String assignment) {
    return assignment.split("=")[0];
  }
}
