package org.lnclink.similarity;

import java.util.Arrays;
import org.lnclink.data.InputException;
import org.lnclink.data.Setting;
import org.lnclink.data.Stage;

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
            initial = "")
        String weights) {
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
    String[] words = weights.strip().split("[,;\\s]+");
    if (words.length == views
        && Arrays.stream(words).allMatch(word -> word.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+"))) {
      double[] parsed = Arrays.stream(words).mapToDouble(Double::parseDouble).toArray();
      if (Arrays.stream(parsed).sum() > 0) {
        return parsed;
      }
    }
    throw InputException.of(
        "Weights (fusion.weights) must be %d numbers, one for each input, none negative and not all"
            + " zero, not \"%s\".",
        views, weights);
  }
}
