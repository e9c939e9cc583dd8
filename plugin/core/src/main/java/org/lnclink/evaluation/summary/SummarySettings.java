package org.lnclink.evaluation.summary;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link Summary}. */
@Stage(key = "summary", title = "Evaluation Summary")
public record SummarySettings(
    @Setting(
            title = "Confidence level",
            help = "The level of the intervals around means and differences.",
            initial = "0.95",
            min = 0.5,
            max = 0.9999)
        double confidence) {}
