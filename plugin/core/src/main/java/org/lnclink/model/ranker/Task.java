package org.lnclink.model.ranker;

/** The kinds of pair that each have a head of their own. The names are stored. */
enum Task {
  KNOWN("known names"),
  NEW_DISEASE("new diseases"),
  NEW_LNCRNA("new lncRNAs");

  private final String title;

  Task(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
