package org.lnclink.names;

import java.util.List;

/**
 * What a name stands for.
 *
 * @param id a term's id or a gene's official symbol; empty where nothing matched
 * @param how the rule that matched it, or why none did
 * @param candidates the things between which an ambiguous name cannot decide
 */
record Match(String id, String label, String how, List<String> candidates) {
  static final String OVERRIDE = "override";
  static final Match NONE = new Match("", "", "unmatched", List.of());

  static Match of(String id, String label, String how) {
    return new Match(id, label, how, List.of());
  }

  static Match ambiguous(List<String> candidates) {
    return new Match("", "", "ambiguous", candidates);
  }

  boolean found() {
    return !id.isEmpty();
  }

  boolean isAmbiguous() {
    return !candidates.isEmpty();
  }

  Match by(String rule) {
    return new Match(id, label, rule, candidates);
  }
}
