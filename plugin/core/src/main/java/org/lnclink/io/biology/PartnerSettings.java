package org.lnclink.io.biology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "partners", title = "Partners")
public record PartnerSettings(
    @Setting(
            title = "lncRNA column",
            help = "The column of lncRNA names or ids.",
            initial = "",
            column = true,
            group = "Columns")
        String lncrnaColumn,
    @Setting(
            title = "Partner column",
            help = "The column of miRNAs, proteins or genes.",
            initial = "",
            column = true,
            group = "Columns")
        String partnerColumn,
    @Setting(
            title = "Name",
            help =
                "What reasons and importances call the table, such as its source. Empty: its file's name, or in KNIME its kind.",
            initial = "",
            group = "Reports")
        String name) {}
