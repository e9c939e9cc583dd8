package org.lnclink.names;

import java.util.List;

/**
 * What a name stands for.
 *
 * @param id a term's id or a gene's official symbol; empty where nothing matched
 * @param candidates the things between which an ambiguous name cannot decide
 */
public record Match(String id, String label, How how, List<String> candidates) {
  /** The rule that matched a name, or why none did. The names are stored. */
  public enum How {
    OVERRIDE("override"),
    ID("id"),
    ALTERNATIVE_ID("alternative id"),
    LABEL("label"),
    SYNONYM("synonym"),
    CROSS_REFERENCE("cross-reference"),
    WORD_FORM("word form"),
    SYNONYM_FORM("word form of a synonym"),
    VARIANT("variant"),
    ID_IN_TABLE("id in the table"),
    SYMBOL("symbol"),
    ENSEMBL_ID("Ensembl id"),
    FORMER_SYMBOL("former symbol"),
    ALIAS("alias"),
    SPELLING("spelling"),
    AMBIGUOUS("ambiguous"),
    UNMATCHED("unmatched");

    private final String text;

    How(String text) {
      this.text = text;
    }

    /** What the table of names calls it. */
    public String text() {
      return text;
    }
  }

  public static final Match NONE = new Match("", "", How.UNMATCHED, List.of());

  public static Match of(String id, String label, How how) {
    return new Match(id, label, how, List.of());
  }

  static Match ambiguous(List<String> candidates) {
    return new Match("", "", How.AMBIGUOUS, candidates);
  }

  public boolean found() {
    return !id.isEmpty();
  }

  public Match by(How rule) {
    return new Match(id, label, rule, candidates);
  }
}
