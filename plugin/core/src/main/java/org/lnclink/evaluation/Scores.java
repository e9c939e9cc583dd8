package org.lnclink.evaluation;

import org.lnclink.data.Cells;
import org.lnclink.data.Progress;

/** The scores under test, on the names of a fold. A pair that has none is NaN. */
interface Scores {
  double[] of(Cells pairs, Progress progress);

  /** The score of each lncRNA. Asked only where the scores are {@link #complete}. */
  double[] ofDisease(int disease, Progress progress);

  /** Whether every pair that the fold ranks has a score. */
  boolean complete();
}
