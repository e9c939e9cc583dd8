package org.lnclink.io.biology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "gene-diseases", title = "Gene Diseases")
public record GeneDiseaseSettings(
    @Setting(
            title = "Gene column",
            help = "The column of coding genes or miRNAs.",
            initial = "",
            column = true,
            group = "Columns")
        String geneColumn,
    @Setting(
            title = "Disease column",
            help = "The column of disease names or ids.",
            initial = "",
            column = true,
            group = "Columns")
        String diseaseColumn,
    @Setting(
            title = "Name",
            help =
                "What reasons and importances call the table, such as its source. Empty: its file's name, or in KNIME its kind.",
            initial = "",
            group = "Reports")
        String name) {}
