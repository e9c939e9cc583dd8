package org.lnclink.embedding;

import java.util.List;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Nafs}. */
@Stage(key = "nafs", title = "NAFS")
public record NafsSettings(
    @Setting(
            title = "Hops",
            help =
                "How many times features are smoothed over the graph. 0 leaves them as they are.",
            initial = "7",
            min = 0,
            max = 50,
            group = "Smoothing")
        int hops,
    @Setting(
            title = "Hop weight",
            help =
                "How a node weighs its hops: by the cosine to its start features, or by the"
                    + " distance from fully smoothed features, as in the NAGTLDA paper.",
            initial = "cosine",
            group = "Smoothing")
        HopWeight hopWeight,
    @Setting(
            title = "Values of r",
            help =
                "The normalisations to smooth with, each from 0 to 1. 0 is a random walk's and 0.5 a graph convolution's.",
            initial = "0, 0.1, 0.2, 0.3, 0.4, 0.5",
            min = 0,
            max = 1,
            group = "Smoothing")
        List<Double> r,
    @Setting(
            title = "Combination over r",
            help =
                "How the features for the values of r become one. Concatenation multiplies the"
                    + " width by their number.",
            initial = "mean",
            group = "Smoothing")
        Combination combination,
    @Setting(
            title = "lncRNA edge threshold",
            help = SimilarityNetwork.LNCRNA_HELP,
            initial = SimilarityNetwork.THRESHOLD,
            min = 0,
            advanced = true,
            group = "Similarity networks")
        double lncrnaThreshold,
    @Setting(
            title = "Disease edge threshold",
            help = SimilarityNetwork.DISEASE_HELP,
            initial = SimilarityNetwork.THRESHOLD,
            min = 0,
            advanced = true,
            group = "Similarity networks")
        double diseaseThreshold,
    @Setting(
            title = SimilarityNetwork.NEAREST_TITLE,
            help = SimilarityNetwork.NEAREST_HELP,
            initial = "true",
            advanced = true,
            group = "Similarity networks")
        boolean joinNearest) {
  /** What the softmax over a node's hops is taken of. */
  public enum HopWeight {
    COSINE,
    DISTANCE
  }

  /** The ⊗ of equation 21. */
  public enum Combination {
    MEAN,
    MAX,
    CONCATENATION
  }

  public NafsSettings {
    if (r.isEmpty()) {
      throw new InputException("Values of r (nafs.r) needs at least one number.");
    }
  }
}
