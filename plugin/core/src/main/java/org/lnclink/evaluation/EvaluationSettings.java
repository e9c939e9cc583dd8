package org.lnclink.evaluation;

import org.lnclink.evaluation.metric.Threshold;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;
import org.lnclink.split.Protocol;

/** The settings of {@link Evaluation}. */
@Stage(key = "evaluation", title = "Evaluation")
public record EvaluationSettings(
    @Setting(
            title = "Name in the results",
            help = "Give one to tell apart two models of one kind.",
            initial = "",
            unset = @Unset(value = "", means = "takes the model's own name"))
        String name,
    @Setting(
            title = "Published protocol (leaky)",
            help =
                "Accepts similarities and embeddings that were computed from all links, test links"
                    + " included, and tests every hidden link, so that published tables can be reproduced. The figures are then"
                    + " too high, and every row and plot is marked as leaky.",
            initial = "false")
        boolean publishedProtocol,
    @Setting(
            title = "List length k for recall@k",
            help = "The length of each disease's list for recall@k. Recall@10 is always given.",
            initial = "50",
            min = 1)
        int k,
    @Setting(
            title = "Threshold from",
            help =
                "Where a score counts as a link, for accuracy, sensitivity, specificity, precision, F1 and MCC. No rule reads a test label. training: from the training network, for the share of unknown pairs being scored. expected-share: the best-scoring test pairs, as many as that share leads one to expect. fixed: the value below.",
            group = "Threshold",
            initial = "training",
            advanced = true)
        Threshold.Rule threshold,
    @Setting(
            title = "Fixed threshold",
            help =
                "The lowest score that counts as a link when the threshold is fixed. The degree"
                    + " product beside the model keeps its threshold from training.",
            group = "Threshold",
            when = "threshold=fixed",
            initial = "0.5",
            advanced = true)
        double fixedThreshold,
    @Setting(
            title = "Score column",
            help =
                "In a table of scored pairs, the column in which higher means likelier. Recognised are \"score\", and a predictor's probability of a link, such as \"P (label=link)\".",
            initial = "",
            column = true,
            group = "Scored pairs")
        String scoreColumn,
    @Setting(
            title = "Random seed",
            help = "Breaks ties in rankings, and draws the pairs that set the threshold.",
            initial = "1",
            advanced = true,
            group = "Randomness")
        long seed,
    @Setting(
            title = "Scores to keep",
            help =
                "test: those of the hidden links and the sampled unknown pairs. all: those of every"
                    + " ranked pair, which can be millions of rows.",
            initial = "test",
            advanced = true,
            labels = {"test=Test pairs", "all=All pairs"})
        PairChoice scores) {

  public EvaluationSettings {
    name = name.strip();
  }

  public Protocol protocol() {
    return Protocol.of(publishedProtocol);
  }

  /** These settings for a model with this name. */
  EvaluationSettings named(String model) {
    return new EvaluationSettings(
        model, publishedProtocol, k, threshold, fixedThreshold, scoreColumn, seed, scores);
  }

  /** These settings for the degree product, on whose scale a fixed threshold means nothing. */
  EvaluationSettings forBaseline() {
    Threshold.Rule rule = threshold == Threshold.Rule.FIXED ? Threshold.Rule.TRAINING : threshold;
    return new EvaluationSettings(
        DegreeProduct.NAME, publishedProtocol, k, rule, fixedThreshold, "", seed, scores);
  }
}
