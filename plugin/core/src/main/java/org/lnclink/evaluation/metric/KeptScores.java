package org.lnclink.evaluation.metric;

import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * The scores of the diseases that will be ranked anyway. The threshold, the test pairs and the
 * table of scores then need no passes of their own, in which a model prepares each disease for a
 * few pairs.
 */
public final class KeptScores implements PairScores {
  private static final long MOST_PAIRS = 2_000_000;

  private final PairScores source;

  /** Empty for a disease that is not kept. */
  private final double[][] columns;

  private KeptScores(PairScores source, double[][] columns) {
    this.source = source;
    this.columns = columns;
  }

  /** The same scores, with those of these diseases kept where they are complete and few enough. */
  public static PairScores of(PairScores source, Network names, int[] diseases, Progress progress) {
    if (!source.complete() || (long) names.lncrnas().size() * diseases.length > MOST_PAIRS) {
      return source;
    }
    double[][] columns = new double[names.diseases().size()][0];
    Parallel.run(
        diseases.length,
        k -> {
          progress.check();
          columns[diseases[k]] = source.ofDisease(diseases[k], progress);
        });
    return new KeptScores(source, columns);
  }

  @Override
  public double[] of(Cells pairs, Progress progress) {
    if (IntStream.range(0, pairs.size()).anyMatch(k -> columns[pairs.columnOf(k)].length == 0)) {
      return source.of(pairs, progress);
    }
    return IntStream.range(0, pairs.size())
        .mapToDouble(k -> columns[pairs.columnOf(k)][pairs.rowOf(k)])
        .toArray();
  }

  @Override
  public double[] ofDisease(int disease, Progress progress) {
    return columns[disease].length == 0 ? source.ofDisease(disease, progress) : columns[disease];
  }

  @Override
  public boolean complete() {
    return true;
  }
}
