package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Cells;

/** Chooses the candidates: the pairs of the items that are not yet known. */
final class OpenPairs {
  private final Items items;
  private final List<Cells> known;
  private final @Nullable DiseaseRelations implied;

  OpenPairs(
      Items items,
      Cells links,
      Evidence evidence,
      DiseaseRelations relations,
      CandidateSettings settings) {
    this.items = items;
    known = settings.leaveOutConfirmed() ? List.of(links, evidence.cells()) : List.of(links);
    implied = settings.leaveOutImplied() ? relations : null;
  }

  /** The nodes that this owner's list may hold. */
  BitSet of(int owner) {
    BitSet open = (BitSet) items.offered().clone();
    known.forEach(
        cells -> Arrays.stream(cells.neighbours(items.per())[owner]).forEach(open::clear));
    DiseaseRelations relations = implied;
    if (relations != null) {
      items.offered().stream()
          .filter(node -> relations.implies(items.lncrna(owner, node), items.disease(owner, node)))
          .forEach(open::clear);
    }
    return open;
  }
}
