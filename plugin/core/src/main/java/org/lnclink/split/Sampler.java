package org.lnclink.split;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.lnclink.elements.Cells;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Draws the unknown pairs that stand against a fold's hidden links. */
record Sampler(SplitSettings settings, Provenance.Builder made, Progress progress) {
  /** How many to draw for so many links. */
  long wanted(int positives, long available) {
    long wanted = (long) settings.negatives() * positives;
    if (wanted > available) {
      made.warn(
          "There are too few unknown pairs for "
              + settings.negatives()
              + " to each link, so all that there are were taken.");
    }
    return Math.min(wanted, available);
  }

  Cells draw(UnknownPairs unknown, long count, Cells hidden, Cells training) {
    if (settings.sampling() == Sampling.UNIFORM) {
      return unknown.uniform(count, progress);
    }
    int[][] targets = new int[hidden.size()][];
    Arrays.setAll(
        targets,
        k ->
            new int[] {
              training.inRow(hidden.rowOf(k)).length, training.inColumn(hidden.columnOf(k)).length
            });
    return unknown.matched(count, training, targets, progress);
  }

  /**
   * What is left of a sample in the fair exam, thinned or topped up to the ratio that was asked
   * for.
   */
  Cells refit(Exam fair, Cells training, SplittableRandom random) {
    long wanted = wanted(fair.hidden().size(), fair.candidateCount() - fair.hidden().size());
    if (wanted == fair.sampled().size()
        || (wanted < fair.sampled().size() && settings.sampling() == Sampling.UNIFORM)) {
      return UnknownPairs.thinned(fair.sampled(), wanted);
    }
    // A matched sample is drawn afresh, since its pairs were matched to links that are now left
    // out.
    Cells kept = fair.sampled().filter(k -> settings.sampling() == Sampling.UNIFORM);
    UnknownPairs unknown =
        new UnknownPairs(fair.excluded().union(fair.hidden()).union(kept), fair.ranked(), random);
    return kept.union(draw(unknown, wanted - kept.size(), fair.hidden(), training));
  }
}
