package org.lnclink.tuning;

import java.util.List;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Tuner}. */
@Stage(key = "tuning", title = "Tuned Learner")
public record TuningSettings(
    @Setting(
            title = "Model",
            help =
                "The model to train, by the name that the command line gives it: ranker, nagtlda,"
                    + " magcnse or random-walk.",
            initial = "ranker")
        String model,
    @Setting(
            title = "Values to try",
            help =
                "Settings with their values, as in ranker.trees=50,100,200; ranker.members=1,2. Every"
                    + " combination is tried. A setting with one value is simply set.",
            initial = "ranker.trees=50,100,200")
        List<String> grid,
    @Setting(
            title = "Inner folds",
            help =
                "The training links are split into this many folds, of the kind that they came from.",
            initial = "3",
            min = 2,
            max = 20)
        int folds,
    @Setting(
            title = "Figure to maximise",
            help =
                "The values with the best mean over the inner folds are chosen. With an ontology, implied"
                    + " links are left out of it.",
            initial = "aupr-all")
        Goal goal,
    @Setting(
            title = "Seed",
            help = "Draws the inner folds, and seeds the model's stages.",
            initial = "1",
            advanced = true)
        long seed) {
  /** The headline figures, in their order. */
  public enum Goal {
    AUC,
    AUPR,
    AUC_ALL,
    AUPR_ALL,
    RECALL_AT_10
  }
}
