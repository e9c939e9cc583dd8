package org.lnclink.model.biology;

/**
 * The columns of a table that serve one disease.
 *
 * @param columns ascending; empty where none does
 */
public record Tied(int[] columns, Closeness closeness) {
  /** How the disease stands to those that the columns are tied to. */
  public enum Closeness {
    SAME,
    SUBTYPE,
    BROADER,
    RELATIVE
  }

  static final Tied NONE = new Tied(new int[0], Closeness.RELATIVE);
}
