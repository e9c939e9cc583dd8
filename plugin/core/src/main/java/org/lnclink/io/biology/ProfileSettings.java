package org.lnclink.io.biology;

import java.util.List;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "profiles", title = "Profiles")
public record ProfileSettings(
    @Setting(
            title = "Gene column",
            help = "The column of gene names or ids.",
            initial = "",
            column = true,
            group = "Columns")
        String geneColumn,
    @Setting(
            title = "Diseases of columns",
            help =
                "Ties columns to diseases. A disease's name, a TCGA study code or a tissue in a header needs no tie. A column with no disease is untied.",
            initial = "",
            group = "Diseases of columns",
            pick = Pick.COLUMN_DISEASES)
        List<String> diseases,
    @Setting(
            title = "The values are",
            help =
                "auto: changes if the headers say so or if values of both signs are common, and else amounts. expression: amounts, such as counts or TPM. changes: signed changes, such as log2 fold changes.",
            initial = "auto",
            group = "Values",
            labels = {"auto=Recognise", "expression=Amounts"})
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
