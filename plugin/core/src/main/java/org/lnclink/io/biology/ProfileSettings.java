package org.lnclink.io.biology;

import java.util.List;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "profiles", title = "Profiles")
public record ProfileSettings(
    @Setting(
            title = "Gene column",
            help = "The column of gene names or ids. Empty: recognise it.",
            initial = "",
            column = true,
            group = "Columns")
        String geneColumn,
    @Setting(
            title = "Columns' diseases",
            help =
                "Ties columns to diseases, as COLUMN=DISEASE. A disease's name, a TCGA study code or a"
                    + " tissue in a header needs no tie. COLUMN= unties a column.",
            initial = "",
            group = "Columns")
        List<String> diseases,
    @Setting(
            title = "Values",
            help =
                "Amounts, or signed changes such as log2 fold changes. With auto, they are changes if"
                    + " the headers say so or if values of both signs are common.",
            initial = "auto",
            group = "Values")
        Values values,
    @Setting(
            title = "Significance",
            help =
                "In a result of DESeq2, edgeR or limma, a fold change whose adjusted p-value is above"
                    + " this counts as no change.",
            initial = "0.05",
            min = 0,
            max = 1,
            group = "Values",
            when = "values=auto|changes")
        double significance,
    @Setting(
            title = "Name",
            help =
                "What reasons and importances call the table, such as its source. Empty: its file's name, or in KNIME its kind.",
            initial = "",
            group = "Reports")
        String name) {
  public enum Values {
    AUTO,
    EXPRESSION,
    CHANGES
  }
}
