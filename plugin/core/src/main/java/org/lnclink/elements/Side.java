package org.lnclink.elements;

/** The two kinds of node in a network. lncRNAs are its rows and diseases its columns. */
public enum Side {
  LNCRNA("lncRNA", "lncrna"),
  DISEASE("disease", "disease");

  private final String noun;
  private final String column;

  Side(String noun, String column) {
    this.noun = noun;
    this.column = column;
  }

  /** The word for messages. */
  public String noun() {
    return noun;
  }

  /** The header of a table column that holds such names. */
  public String column() {
    return column;
  }

  public Side other() {
    return this == LNCRNA ? DISEASE : LNCRNA;
  }
}
