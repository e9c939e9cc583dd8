package org.lnclink.report;

import org.lnclink.data.Setting;
import org.lnclink.data.Stage;

/** Where the Predictor finds its pairs. */
@Stage(key = "predictor", title = "Predictor")
public record PredictorSettings(
    @Setting(
            title = "lncRNA column",
            help =
                "The column with the lncRNA of each pair. Leave empty to recognise it by its header.",
            initial = "",
            column = true)
        String lncrnaColumn,
    @Setting(
            title = "Disease column",
            help =
                "The column with the disease of each pair. Leave empty to recognise it by its header.",
            initial = "",
            column = true)
        String diseaseColumn) {}
