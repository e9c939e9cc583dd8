package org.lnclink.model.baseline;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Baseline}. */
@Stage(key = "baseline", title = "Baseline")
public record BaselineSettings(
    @Setting(
            title = "Method",
            help =
                "degree: the product of the two ends' numbers of links, which is popularity alone. random-walk: a random walk with restart over links and similarities.",
            initial = "degree",
            labels = {"degree=Degree product"})
        Method method,
    @Setting(
            title = "Restart probability",
            help = "The walker's chance at each step of going back to where it began.",
            initial = "0.8",
            min = 0.01,
            max = 0.99,
            group = "Random walk",
            when = "method=random-walk")
        double restart,
    @Setting(
            title = "Weight of similarity",
            help = "What a step to a node of similarity 1 weighs. A step along a link weighs 1.",
            initial = "0.05",
            min = 0,
            max = 1000,
            group = "Random walk",
            when = "method=random-walk")
        double similarityWeight,
    @Setting(
            title = "Neighbours",
            help = "How many of a node's most similar nodes the walker can step to.",
            initial = "10",
            min = 1,
            max = 1000,
            advanced = true,
            group = "Random walk",
            when = "method=random-walk")
        int neighbours) {

  /** Which baseline. */
  public enum Method {
    DEGREE,
    RANDOM_WALK
  }
}
