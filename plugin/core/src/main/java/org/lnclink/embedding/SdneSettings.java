package org.lnclink.embedding;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Sdne}. */
@Stage(key = "sdne", title = "SDNE")
public record SdneSettings(
    @Setting(
            title = "Width",
            help = "How many numbers describe a name's place in its similarity network.",
            initial = "32",
            min = 1,
            max = 1024,
            group = "Autoencoder")
        int width,
    @Setting(
            title = "Hidden width",
            help = "The width of the layer on each side of the embedding.",
            initial = "64",
            min = 1,
            max = 4096,
            advanced = true,
            group = "Autoencoder")
        int hiddenWidth,
    @Setting(
            title = "Epochs",
            help = "How many steps of training to take, each over all nodes.",
            initial = "100",
            min = 1,
            max = 100_000,
            group = "Training")
        int epochs,
    @Setting(
            title = "Learning rate",
            help = "The size of Adam's steps.",
            initial = "0.005",
            min = 0,
            max = 1,
            advanced = true,
            group = "Training")
        double learningRate,
    @Setting(
            title = "Weight of edges",
            help =
                "An error on an edge counts this many times an error elsewhere, before squaring"
                    + " (the paper's β).",
            initial = "5",
            min = 1,
            max = 1000,
            advanced = true,
            group = "Training")
        double edgeWeight,
    @Setting(
            title = "First-order weight",
            help = "How strongly the codes of joined nodes are pulled together (the paper's α).",
            initial = "0.05",
            min = 0,
            max = 1000,
            advanced = true,
            group = "Training")
        double firstOrderWeight,
    @Setting(
            title = "Weight penalty",
            help = "This times the squared weights is added to the loss.",
            initial = "0.05",
            min = 0,
            max = 1000,
            advanced = true,
            group = "Training")
        double penalty,
    @Setting(
            title = "lncRNA edge threshold",
            help = SimilarityNetwork.LNCRNA_HELP,
            initial = SimilarityNetwork.THRESHOLD,
            min = 0,
            group = "Similarity networks")
        double lncrnaThreshold,
    @Setting(
            title = "Disease edge threshold",
            help = SimilarityNetwork.DISEASE_HELP,
            initial = SimilarityNetwork.THRESHOLD,
            min = 0,
            group = "Similarity networks")
        double diseaseThreshold,
    @Setting(
            title = SimilarityNetwork.NEAREST_TITLE,
            help = SimilarityNetwork.NEAREST_HELP,
            initial = "true",
            advanced = true,
            group = "Similarity networks")
        boolean joinNearest,
    @Setting(
            title = "Random seed",
            help = "Fixes the starting weights.",
            initial = "1",
            group = "Randomness",
            advanced = true)
        long seed) {}
