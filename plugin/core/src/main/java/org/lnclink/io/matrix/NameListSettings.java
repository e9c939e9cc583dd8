package org.lnclink.io.matrix;

import org.lnclink.io.table.Orientation;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "attach", title = "Attach Names")
public record NameListSettings(
    @Setting(
            title = "The table holds",
            help = "Links, as a matrix or as numbered pairs, or a square similarity.",
            initial = "links",
            labels = {"lncrna-similarity=lncRNA similarity"})
        Content content,
    @Setting(
            title = "lncRNAs of a matrix are in",
            help =
                "In numbered pairs, rows mean the first column. auto: the lengths of the lists show it.",
            initial = "auto",
            when = "content=links",
            labels = {"auto=Recognise", "lncrnas-in-rows=Rows", "diseases-in-rows=Columns"})
        Orientation orientation) {
  /** What a table without names holds. */
  public enum Content {
    LINKS,
    LNCRNA_SIMILARITY,
    DISEASE_SIMILARITY
  }
}
