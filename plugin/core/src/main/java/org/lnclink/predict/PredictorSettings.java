package org.lnclink.predict;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** Where the Predictor finds its pairs. */
@Stage(key = "predictor", title = "Predictor")
public record PredictorSettings(
    @Setting(
            title = "lncRNA column",
            help = "The column with the lncRNA of each pair.",
            initial = "",
            column = true)
        String lncrnaColumn,
    @Setting(
            title = "Disease column",
            help = "The column with the disease of each pair.",
            initial = "",
            column = true)
        String diseaseColumn) {}
