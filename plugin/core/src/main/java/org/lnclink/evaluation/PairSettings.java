package org.lnclink.evaluation;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link PairFeatures}. */
@Stage(key = "pairs", title = "Pair Features")
public record PairSettings(
    @Setting(
            title = "Unknown pairs per link",
            help = "How many unknown pairs the labelled table holds for each link.",
            initial = "5",
            min = 1,
            max = 1000)
        int negatives,
    @Setting(
            title = "Pairs to score",
            help =
                "test: the Fold's hidden links and sampled unknown pairs. all: every pair that the"
                    + " Fold ranks, which the all-pairs metrics need. Without a Fold, every pair"
                    + " that is not a link is given. none: only the labelled table is made.",
            initial = "test",
            labels = {"test=Test pairs", "all=All pairs"})
        PairChoice toScore,
    @Setting(
            title = "Random seed",
            help = "Draws the unknown pairs.",
            initial = "1",
            advanced = true)
        long seed) {}
