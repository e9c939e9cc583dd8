package org.lnclink.provenance;

/** How much a warning matters, the most serious first. */
public enum Severity {
  /** The result may be wrong, or may not mean what it seems to. */
  SERIOUS,
  /** Some of the input was not used, or some of the result is weak. */
  CAUTION,
  /** A choice that was made for the user. */
  NOTE
}
