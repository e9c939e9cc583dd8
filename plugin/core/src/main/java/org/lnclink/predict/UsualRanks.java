package org.lnclink.predict;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.elements.Side;
import org.lnclink.model.Model.Scores;
import org.lnclink.runtime.Parallel;

/**
 * How each candidate ranks in lists in general, from a fixed sample of them. The sample does not
 * depend on which lists were asked for, so neither does a candidate's row.
 */
final class UsualRanks {
  static final int SAMPLE = 25;

  private final float[] median;
  private final boolean[] generic;

  UsualRanks(List<Scores> sample) {
    int count = sample.get(0).total().length;
    List<float[]> ranks = Parallel.map(sample.size(), k -> ranks(sample.get(k).total()));
    median = new float[count];
    generic = new boolean[count];
    float[] own = new float[ranks.size()];
    for (int candidate = 0; candidate < count; candidate++) {
      for (int k = 0; k < own.length; k++) {
        own[k] = ranks.get(k)[candidate];
      }
      Arrays.sort(own);
      median[candidate] = (own[(own.length - 1) / 2] + own[own.length / 2]) / 2;
      generic[candidate] = own[(4 * own.length + 4) / 5 - 1] <= high(count);
    }
  }

  /** The last rank that counts as high: the first 2%, but at least ten where there are forty. */
  static int high(int candidates) {
    return Math.max(candidates / 50, Math.min(10, candidates / 4));
  }

  /** Linked nodes at even steps from the most to the least linked, ascending. */
  static int[] sample(Network network, Side per) {
    int[][] neighbours = network.cells().neighbours(per);
    List<Integer> linked =
        IntStream.range(0, neighbours.length)
            .filter(node -> neighbours[node].length > 0 || network.cells().size() == 0)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(node -> -neighbours[node].length)
                    .thenComparing(network.names(per)::get))
            .toList();
    int size = Math.min(SAMPLE, linked.size());
    return IntStream.range(0, size)
        .map(k -> linked.get((int) ((k + 0.5) * linked.size() / size)))
        .sorted()
        .toArray();
  }

  private static float[] ranks(float[] scores) {
    Ranks among = Ranks.ofAll(scores);
    float[] ranks = new float[scores.length];
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = among.middle(scores[i]);
    }
    return ranks;
  }

  /** The candidate's median rank among all nodes of its side, known links included. */
  float usual(int candidate) {
    return median[candidate];
  }

  /** Whether the candidate ranks high in at least four fifths of the sample. */
  boolean isGeneric(int candidate) {
    return generic[candidate];
  }

  /** How many times the usual rank must be halved to reach this one. */
  float specificity(int candidate, float rank) {
    return (float) (StrictMath.log(median[candidate] / rank) / StrictMath.log(2));
  }

  /**
   * Values that order one list by score, with the specific candidates before all others. Ordering
   * by specificity itself would lead with weak candidates whose usual rank is merely weaker still.
   */
  float[] specificFirst(float[] scores) {
    float[] values = ranks(scores);
    for (int i = 0; i < values.length; i++) {
      boolean specific = !generic[i] && 2 * values[i] <= median[i];
      values[i] = (specific ? values.length : 0) - values[i];
    }
    return values;
  }
}
