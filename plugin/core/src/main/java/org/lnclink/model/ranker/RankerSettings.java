package org.lnclink.model.ranker;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "ranker", title = "Link Ranker")
public record RankerSettings(
    @Setting(
            title = "Rounds",
            help =
                "How many times links are hidden for the model to find. Large networks use fewer,"
                    + " since a few rounds already give enough examples.",
            initial = "30",
            min = 1,
            max = 1000)
        int rounds,
    @Setting(
            title = "Weight of later links",
            help =
                "Where the papers behind the links have years or PubMed ids: 1 ranks what is likely"
                    + " to be reported next, and 0 what is likely to be missing from the table,"
                    + " whenever it was reported. No effect on other inputs, nor in a fold that"
                    + " is not split by time.",
            initial = "0.75",
            min = 0,
            max = 1)
        double laterWeight,
    @Setting(
            title = "Unknown pairs per link",
            help = "How many unknown pairs each hidden link is compared with.",
            initial = "6",
            min = 1,
            max = 100,
            advanced = true)
        int negatives,
    @Setting(
            title = "Ensemble members",
            help =
                "How many sets of boosted trees are trained, each with a perceptron. More take"
                    + " longer, and give steadier ranks and a better idea of how steady they are.",
            initial = "2",
            min = 1,
            max = 50)
        int members,
    @Setting(
            title = "Trees",
            help = "The number of boosted trees in each set. More trees learn more slowly each.",
            initial = "100",
            min = 10,
            max = 5000,
            advanced = true)
        int trees,
    @Setting(
            title = "Perceptron steps",
            help = "The most steps of training that a perceptron gets.",
            initial = "1000",
            min = 10,
            max = 100000,
            advanced = true)
        int steps,
    @Setting(
            title = "Random seed",
            help = "The same seed and inputs give the same model.",
            initial = "1",
            advanced = true)
        long seed) {}
