package org.lnclink.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

@Stage(key = "fusion", title = "Similarity Fusion")
public record FusionSettings(
    @Setting(
            title = "Rule",
            help =
                "Paper takes the first input that is not zero, so connect GIP last. Mean and"
                    + " weighted average the inputs that have both names.",
            initial = "paper")
        Rule rule,
    @Setting(
            title = "Weights",
            help =
                "For the weighted rule: one number for each input, in order and with spaces or"
                    + " commas between, such as 0.7, 0.3. They are scaled to sum to 1.",
            initial = "",
            min = 0,
            when = "rule=weighted")
        List<Double> weights) {
  /** How views become one. */
  public enum Rule {
    PAPER,
    MEAN,
    WEIGHTED
  }

  /** The weight of each of this many views. */
  public double[] weightsOf(int views) {
    if (rule != Rule.WEIGHTED) {
      double[] equal = new double[views];
      Arrays.fill(equal, 1);
      return equal;
    }
    double[] given = weights.stream().mapToDouble(weight -> weight).toArray();
    if (given.length == views && Arrays.stream(given).sum() > 0) {
      return given;
    }
    throw InputException.of(
        "Weights (fusion.weights) must be %d numbers, one for each input, none negative and not all"
            + " zero, not \"%s\".",
        views, weights.stream().map(Settings::text).collect(Collectors.joining(", ")));
  }
}
