package org.lnclink.evaluation.metric;

import org.lnclink.elements.Cells;
import org.lnclink.runtime.Progress;

/** The scores under test, on the names of a fold. A pair that has none is NaN. */
public interface PairScores {
  double[] of(Cells pairs, Progress progress);

  /** The score of each lncRNA. Asked only where the scores are {@link #complete}. */
  double[] ofDisease(int disease, Progress progress);

  /** Whether every pair that the fold ranks has a score. */
  boolean complete();
}
