package org.lnclink.io.matrix;

import org.lnclink.io.table.Orientation;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "attach", title = "Attach Names")
public record NameListSettings(
    @Setting(
            title = "The table holds",
            help = "Links, as a matrix or as numbered pairs, or a square similarity.",
            initial = "links")
        Content content,
    @Setting(
            title = "Orientation",
            help = "Which side the lncRNAs are on. Auto tells it from the lengths of the lists.",
            initial = "auto",
            when = "content=links")
        Orientation orientation) {
  /** What a table without names holds. */
  public enum Content {
    LINKS,
    LNCRNA_SIMILARITY,
    DISEASE_SIMILARITY
  }
}
