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
            help = Layout.NAME_HELP,
            initial = "",
            column = true,
            group = "Columns")
        String lncrnaColumn,
    @Setting(
            title = "Disease column",
            help = Layout.NAME_HELP,
            initial = "",
            column = true,
            group = "Columns")
        String diseaseColumn,
    @Setting(
            title = "Orientation",
            help =
                "Which side of a matrix the lncRNAs are on; in a list without a header, rows mean the first column. Auto tells it from the names.",
            initial = "auto",
            group = "Columns")
        Orientation orientation,
    @Setting(
            title = "Species column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
        String speciesColumn,
    @Setting(
            title = "RNA type column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
        String rnaTypeColumn,
    @Setting(
            title = "Label column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
        String labelColumn,
    @Setting(
            title = "PubMed id column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
        String pubmedColumn,
    @Setting(
            title = "Year column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
        String yearColumn,
    @Setting(
            title = "Method column",
            help = Layout.DETAIL_HELP,
            initial = "",
            column = true,
            group = "Columns",
            advanced = true)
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

  static final String NAME_HELP =
      "In a list of pairs: the column's header or number. Empty recognises it.";
  static final String DETAIL_HELP =
      "The column's header or number. Empty recognises it, and \"none\" leaves it unused.";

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
