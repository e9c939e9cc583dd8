package org.lnclink.split;

import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Side;

/** What a fold hides. */
public enum Split {
  /** One of k equal parts of the links. */
  PAIRS,
  /** A share of the links, drawn at random. */
  SINGLE,
  /** Every link of some diseases. */
  DISEASES,
  /** Every link of some lncRNAs. */
  LNCRNAS,
  /** Everything that was reported after a cut-off. */
  TIME;

  /** The side whose names are held out whole, if there is one. */
  public @Nullable Side unseen() {
    return this == DISEASES ? Side.DISEASE : this == LNCRNAS ? Side.LNCRNA : null;
  }
}
