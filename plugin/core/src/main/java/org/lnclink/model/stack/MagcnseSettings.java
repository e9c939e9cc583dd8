package org.lnclink.model.stack;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** What a KNIME user chooses by wiring MAGCNSE's nodes. A view also needs its input file. */
@Stage(key = "magcnse", title = "MAGCNSE wiring")
public record MagcnseSettings(
    @Setting(
            title = "Functional view",
            help = "Uses functional similarity.",
            initial = "true",
            group = "lncRNA views")
        boolean functional,
    @Setting(
            title = "Sequence view",
            help = "Uses sequence similarity.",
            initial = "true",
            group = "lncRNA views")
        boolean sequence,
    @Setting(
            title = "lncRNA GIP view",
            help = "Uses the lncRNAs' GIP kernel.",
            initial = "true",
            group = "lncRNA views")
        boolean lncrnaGip,
    @Setting(
            title = "Profile view",
            help = "Uses the similarity by profiles.",
            initial = "true",
            group = "lncRNA views")
        boolean profiles,
    @Setting(
            title = "Partner view",
            help = "Uses the similarity by partners.",
            initial = "true",
            group = "lncRNA views")
        boolean partners,
    @Setting(
            title = "Semantic view",
            help = "Uses the disease similarity.",
            initial = "true",
            group = "Disease views")
        boolean semantic,
    @Setting(
            title = "Disease GIP view",
            help = "Uses the diseases' GIP kernel.",
            initial = "true",
            group = "Disease views")
        boolean diseaseGip) {}
