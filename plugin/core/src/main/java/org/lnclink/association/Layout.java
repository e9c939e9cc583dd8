package org.lnclink.association;

import java.util.HashMap;
import java.util.Map;
import org.lnclink.io.table.Orientation;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Settings;

/** What a user may say about a table of associations. Empty text leaves a column to be found. */
public record Layout(
    @Setting(
            title = "lncRNA column",
            help = "In a list of pairs, the column of lncRNA names.",
            initial = "",
            column = true,
            group = "Columns")
        String lncrnaColumn,
    @Setting(
            title = "Disease column",
            help = "In a list of pairs, the column of disease names or ids.",
            initial = "",
            column = true,
            group = "Columns")
        String diseaseColumn,
    @Setting(
            title = "lncRNAs of a matrix are in",
            help =
                "In a list without a header, rows mean the first column. auto: the names show it.",
            initial = "auto",
            group = "Columns",
            labels = {"auto=Recognise", "lncrnas-in-rows=Rows", "diseases-in-rows=Columns"})
        Orientation orientation,
    @Setting(
            title = "Species column",
            help = "The column with each row's species. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String speciesColumn,
    @Setting(
            title = "RNA type column",
            help = "The column with each row's type of RNA. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String rnaTypeColumn,
    @Setting(
            title = "Label column",
            help =
                "The column with the label that says whether a row is a link. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String labelColumn,
    @Setting(
            title = "PubMed id column",
            help = "The column with each row's papers. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String pubmedColumn,
    @Setting(
            title = "Year column",
            help = "The column with each paper's year. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String yearColumn,
    @Setting(
            title = "Method column",
            help =
                "The column with each row's experimental methods. none: no column is used for it.",
            initial = "",
            column = true,
            group = "Columns",
            advanced = true,
            labels = {"none=None"})
        String methodColumn,
    @Setting(
            title = "Split lists of diseases",
            help =
                "Whether semicolons and bars in a disease's cell list several diseases. Commas never do.",
            initial = "true",
            group = "Columns",
            advanced = true)
        boolean splitDiseases) {
  /** The choice of a column that keeps it from being used. */
  static final String NONE = "none";

  /** A setting's full key, for a message. */
  String key(String setting) {
    return Settings.stage(NetworkSettings.class).key() + "." + setting;
  }

  /** The settings that are not at their default, as they would be typed. */
  public Map<String, String> chosen() {
    Map<String, String> chosen = new HashMap<>(Settings.texts(this));
    Settings.entries(Layout.class)
        .forEach(entry -> chosen.remove(entry.key(), entry.setting().initial()));
    return chosen;
  }
}
