package org.lnclink.evaluation.metric;

import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.runtime.Progress;

/** One score for each lncRNA, whatever the disease. */
public final class OneList implements PairScores {
  private final double[] scores;

  public OneList(double[] scores) {
    this.scores = scores;
  }

  @Override
  public double[] of(Cells pairs, Progress progress) {
    return IntStream.range(0, pairs.size()).mapToDouble(k -> scores[pairs.rowOf(k)]).toArray();
  }

  @Override
  public double[] ofDisease(int disease, Progress progress) {
    return scores;
  }

  @Override
  public boolean complete() {
    return true;
  }
}
