package org.lnclink.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;

@Stage(key = "fusion", title = "Similarity Fusion")
public record FusionSettings(
    @Setting(
            title = "Rule",
            help =
                "paper: the first input that is not zero, as in NAGTLDA, so connect GIP last. mean: the average of the inputs that have both names. weighted: that average, with weights.",
            initial = "paper",
            labels = {"paper=First non-zero"})
        Rule rule,
    @Setting(
            title = "Weights",
            help = "One number for each input, from the top. They are scaled to sum to 1.",
            initial = "",
            min = 0,
            when = "rule=weighted",
            pick = Pick.WEIGHTS,
            group = "Weights, from the top input down")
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
