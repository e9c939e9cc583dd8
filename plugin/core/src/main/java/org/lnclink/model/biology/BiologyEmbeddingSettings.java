package org.lnclink.model.biology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "biology-embedding", title = "Biology Embedding")
public record BiologyEmbeddingSettings(
    @Setting(
            title = "Width per table",
            help =
                "A table with more conditions or partners is reduced to this many principal components.",
            initial = "32",
            min = 1,
            max = 1024)
        int width,
    @Setting(
            title = "Random seed",
            help = "Fixes the start from which the components are found.",
            initial = "1",
            advanced = true)
        long seed) {}
