package org.lnclink.pipeline;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "example", title = "Example Data")
public record ExampleSettings(
    @Setting(
            title = "lncRNAs",
            help = "How many lncRNAs to make up.",
            initial = "120",
            min = 20,
            max = 100_000)
        int lncrnas,
    @Setting(
            title = "Diseases",
            help = "How many diseases to make up.",
            initial = "48",
            min = 16,
            max = 5000)
        int diseases,
    @Setting(
            title = "Links",
            help = "How many links to make up, at most a quarter of all pairs.",
            initial = "700",
            min = 50,
            max = 2_000_000)
        int links,
    @Setting(
            title = "Random seed",
            help = "The same seed gives the same study.",
            initial = "1",
            advanced = true)
        long seed) {}
