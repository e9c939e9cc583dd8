package org.lnclink.evaluation;

import java.util.LinkedHashSet;
import java.util.Set;
import org.lnclink.elements.Cells;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.split.Fold;

/** Refuses scores that anything with sight of a test link has had a part in. */
final class LeakCheck {
  private LeakCheck() {}

  /**
   * Throws, naming each stage that has seen a hidden link and how to rewire it. Warns of what it
   * cannot follow.
   */
  static void require(Fold fold, String model, Provenance.Builder made) {
    Provenance provenance = made.build();
    if (!provenance.unchecked().isEmpty()) {
      made.warn(
          Severity.SERIOUS,
          "The leak check cannot follow "
              + String.join(", nor ", provenance.unchecked())
              + ". If a test link had a part in that, the figures are too high.");
    }
    Cells hidden = fold.published().hidden();
    Set<String> stages = new LinkedHashSet<>();
    Cells first = null;
    for (Provenance.Seen seen : provenance.seen()) {
      Cells links = seen.links().on(fold.training().lncrnas(), fold.training().diseases());
      Cells leaked = hidden.among(links);
      if (leaked.size() > 0) {
        stages.add(seen.stage());
        first = first == null ? leaked : first;
      }
    }
    if (first == null) {
      provenance.sketches().forEach(sketch -> KernelLeak.refuse(sketch, fold, model));
      return;
    }
    throw InputException.of(
        "Leak: %s, behind %s, %s seen %d of the %d test links of fold %s, such as %s. Connect %s to"
            + " the training Network from the Hold Out node that made this Fold, inside the loop. To"
            + " reproduce a published table, choose the published protocol in Evaluation, which"
            + " marks every result as leaky.",
        String.join(" and ", stages),
        model,
        stages.size() == 1 ? "has" : "have",
        first.size(),
        hidden.size(),
        fold.name(),
        fold.describe(first.rowOf(0), first.columnOf(0)),
        stages.size() == 1 ? "that node" : "those nodes");
  }
}
