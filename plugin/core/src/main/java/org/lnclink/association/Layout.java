package org.lnclink.association;

import org.lnclink.io.table.Orientation;
import org.lnclink.settings.Settings;

/** What a user may say about a table of associations. Empty text leaves a column to be found. */
public interface Layout {
  /** The choice of a column that keeps it from being used. */
  String NONE = "none";

  String ORIENTATION_HELP =
      "Which side of a matrix the lncRNAs are on; in a list without a header, rows mean the first"
          + " column. Auto tells it from the names.";
  String NAME_HELP = "In a list of pairs: the column's header or number. Empty recognises it.";
  String DETAIL_HELP =
      "The column's header or number. Empty recognises it, and \"none\" leaves it unused.";

  String lncrnaColumn();

  String diseaseColumn();

  Orientation orientation();

  String speciesColumn();

  String rnaTypeColumn();

  String labelColumn();

  String pubmedColumn();

  String yearColumn();

  String methodColumn();

  /** A setting's full key, for a message. */
  default String key(String setting) {
    return Settings.stage(getClass().asSubclass(Record.class)).key() + "." + setting;
  }
}
