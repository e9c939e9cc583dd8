package org.lnclink.split;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;

/** The settings of {@link Partitioner}. */
@Stage(key = "split", title = "Partitioner")
public record SplitSettings(
    @Setting(
            title = "Split",
            help =
                "auto: the split that tests what a model of the whole table does, which is at several dates on a dated table, and else over links. pairs: k-fold over links. single: one random hold-out of links. diseases: k-fold over whole diseases, as for one with no known link. lncrnas: the same over lncRNAs. time: train up to a year, and test on all that was reported later. cutoffs: train up to each of several dates, and test on what was reported by the next.",
            initial = "auto",
            labels = {
              "auto=By date if the links have dates, else by link",
              "pairs=By link",
              "single=One random hold-out",
              "diseases=By disease",
              "lncrnas=By lncRNA",
              "time=At one year",
              "cutoffs=At several dates"
            })
        Choice split,
    @Setting(
            title = "Folds",
            help = "The k of the k-fold splits, and the most cut-offs.",
            when = "split=auto|pairs|diseases|lncrnas|cutoffs",
            initial = "5",
            min = 2,
            max = 10_000)
        int folds,
    @Setting(
            title = "Repeats",
            help =
                "How often the split is drawn afresh. Fold numbers count on through the repeats. More than one rules out a split by date.",
            when = "split=auto|pairs|single|diseases|lncrnas",
            initial = "1",
            min = 1,
            max = 1000)
        int repeats,
    @Setting(
            title = "Share to test",
            help =
                "The share of the links that a single hold-out hides, and that a time split aims for"
                    + " when it chooses its own year.",
            when = "split=single|time",
            initial = "0.2",
            min = 0.001,
            max = 0.9)
        double testShare,
    @Setting(
            title = "Last year of training",
            help = "The cut-off of a split at one year.",
            when = "split=time",
            initial = "0",
            min = 0,
            max = 9999,
            unset =
                @Unset(
                    value = "0",
                    means = "chooses the year by the share to test",
                    start = "2018"))
        int until,
    @Setting(
            title = "Limit the unknown pairs per link",
            help =
                "How many unknown pairs stand against each hidden link, such as 1 (as in the papers), 5 or 10. The all-pairs metrics are given in any case.",
            group = "Unknown pairs",
            initial = "1",
            min = 0,
            max = 1000,
            unset = @Unset(value = "0", means = "takes all unknown pairs", start = "1"))
        int negatives,
    @Setting(
            title = "Draw them",
            help =
                "uniform: any unknown pair, as in the papers. degree-matched: pairs about as well"
                    + " studied as the hidden links, so that popularity earns little.",
            group = "Unknown pairs",
            initial = "uniform",
            labels = {"uniform=Uniformly", "degree-matched=Matched by popularity"})
        Sampling sampling,
    @Setting(
            title = "Random seed",
            help = "Draws the folds and the unknown pairs.",
            initial = "1",
            advanced = true,
            group = "Randomness")
        long seed) {
  /** The splits that can be asked for. */
  public enum Choice {
    AUTO,
    PAIRS,
    SINGLE,
    DISEASES,
    LNCRNAS,
    TIME,
    CUTOFFS
  }
}
