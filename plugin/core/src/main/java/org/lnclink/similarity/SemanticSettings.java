package org.lnclink.similarity;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "semantic", title = "Semantic Similarity")
public record SemanticSettings(
    @Setting(
            title = "Weight of an ancestor",
            help =
                "How much an ancestor counts for each step up the hierarchy. Both papers state 0.5;"
                    + " the DOSE package uses 0.7.",
            initial = "0.5",
            min = 0,
            max = 1)
        double weight) {}
