package org.lnclink.io.biology;

import java.util.List;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "genes", title = "Gene Catalogue")
public record CatalogueSettings(
    @Setting(
            title = "Symbol column",
            help = "The column of gene symbols.",
            initial = "",
            column = true,
            group = "Columns")
        String symbolColumn,
    @Setting(
            title = "Type column",
            help = "The column of biotypes, such as lncRNA and protein_coding.",
            initial = "",
            column = true,
            group = "Columns")
        String typeColumn,
    @Setting(
            title = "All genes are lncRNAs",
            help = "For a list that has no biotypes.",
            initial = "false",
            group = "Biotypes")
        boolean allLncrnas,
    @Setting(
            title = "Further lncRNA types",
            help = "Biotypes to rank besides the usual ones for long non-coding RNAs, such as TEC.",
            initial = "",
            group = "Biotypes",
            when = "allLncrnas=false")
        List<String> moreTypes) {}
