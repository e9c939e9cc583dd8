package org.lnclink.names;

import org.lnclink.association.Layout;
import org.lnclink.io.table.Orientation;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "names", title = "Name Harmonizer")
public record NameSettings(
    @Setting(
            title = "Match synonyms",
            help = "Matches a disease by an exact synonym or a cross-reference of a term.",
            initial = "true")
        boolean synonyms,
    @Setting(
            title = "Match word forms",
            help =
                "Matches a disease whose name differs from a term's only in word order,"
                    + " punctuation, plural or possessive.",
            initial = "true")
        boolean wordForms,
    @Setting(title = "lncRNA column", help = Layout.NAME_HELP, initial = "", column = true)
        String lncrnaColumn,
    @Setting(title = "Disease column", help = Layout.NAME_HELP, initial = "", column = true)
        String diseaseColumn,
    @Setting(title = "Orientation", help = Layout.ORIENTATION_HELP, initial = "auto")
        Orientation orientation,
    @Setting(
            title = "Species column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String speciesColumn,
    @Setting(
            title = "RNA type column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String rnaTypeColumn,
    @Setting(
            title = "Label column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String labelColumn,
    @Setting(
            title = "PubMed id column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String pubmedColumn,
    @Setting(
            title = "Year column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String yearColumn,
    @Setting(
            title = "Method column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            advanced = true)
        String methodColumn)
    implements Layout {}
