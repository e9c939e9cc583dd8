package org.lnclink.tuning;

import java.util.List;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Tuner}. */
@Stage(key = "tuning", title = "Tuned Learner")
public record TuningSettings(
    @Setting(
            title = "Model",
            help =
                "The model to train. ranker: the default. nagtlda: the graph transformer. magcnse: graph convolution and a stack of trees. random-walk: the baseline.",
            initial = "ranker",
            pick = Pick.MODELS,
            labels = {
              "ranker=Link Ranker",
              "nagtlda=NAGTLDA",
              "magcnse=MAGCNSE",
              "random-walk=Random walk"
            })
        String model,
    @Setting(
            title = "Values to try",
            help =
                "Settings with their values. Every combination is tried, and a setting with one value is simply set.",
            initial = "ranker.trees=50,100,200",
            pick = Pick.MODEL_SETTINGS,
            group = "Values to try")
        List<String> grid,
    @Setting(
            title = "Inner folds",
            help =
                "The training links are split into this many folds, of the kind that they came from.",
            initial = "3",
            min = 2,
            max = 20,
            group = "Choice")
        int folds,
    @Setting(
            title = "Figure to maximise",
            help =
                "The values with the best mean over the inner folds are chosen. With an ontology, implied"
                    + " links are left out of it.",
            initial = "aupr-all",
            labels = {
              "auc=AUC",
              "aupr=AUPR",
              "auc-all=AUC on all pairs",
              "aupr-all=AUPR on all pairs",
              "recall-at-10=Recall@10"
            },
            group = "Choice")
        Goal goal,
    @Setting(
            title = "Random seed",
            help = "Draws the inner folds, and seeds the model's stages.",
            initial = "1",
            advanced = true,
            group = "Randomness")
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
