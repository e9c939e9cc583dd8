package org.lnclink.split;

import org.jspecify.annotations.Nullable;
import org.lnclink.data.Paper;

/**
 * The moment at which a time split stops training.
 *
 * @param last the last year or PubMed id that is known by then
 */
public record Cutoff(Clock clock, int last) {
  public boolean knows(Paper paper) {
    int time = clock.time(paper);
    return time != Clock.UNDATED && time <= last;
  }

  /** An undated paper might be an early one, and so is not later. */
  public boolean isBefore(Paper paper) {
    return clock.time(paper) > last;
  }

  /** The cell of a clock's column: missing unless the cut-off is on that clock. */
  public static double cell(@Nullable Cutoff cutoff, Clock clock) {
    return cutoff != null && cutoff.clock == clock ? cutoff.last : Double.NaN;
  }

  @Override
  public String toString() {
    return (clock == Clock.YEAR ? "" : "PubMed id ") + last;
  }
}
