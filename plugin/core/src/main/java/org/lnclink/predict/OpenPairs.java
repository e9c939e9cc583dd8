package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.lnclink.elements.Cells;

/** Chooses the candidates: the pairs of the items that are not yet known. */
final class OpenPairs {
  private final Items items;
  private final List<Cells> links;
  private final KnownLinks known;
  private final boolean leaveOutImplied;

  /**
   * @param known whose links include the evidence's where the settings leave those out
   */
  OpenPairs(
      Items items, Cells own, Evidence evidence, KnownLinks known, CandidateSettings settings) {
    this.items = items;
    this.known = known;
    links = settings.leaveOutConfirmed() ? List.of(own, evidence.cells()) : List.of(own);
    leaveOutImplied = settings.leaveOutImplied();
  }

  /** The nodes that this owner's list may hold. */
  BitSet of(int owner) {
    BitSet open = unlinked(owner);
    if (leaveOutImplied) {
      open.andNot(known.of(items.per(), owner));
    }
    return open;
  }

  private BitSet unlinked(int owner) {
    BitSet open = (BitSet) items.offered().clone();
    links.forEach(
        cells -> Arrays.stream(cells.neighbours(items.per())[owner]).forEach(open::clear));
    return open;
  }

  /** How many pairs that are no link are left out of the list that has these nodes. */
  int leftOut(int owner, BitSet open) {
    return unlinked(owner).cardinality() - open.cardinality();
  }
}
