package org.lnclink.model.rank;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model.Scores;
import org.lnclink.runtime.Parallel;

/**
 * How each candidate ranks in lists in general, from a fixed sample of them. The sample does not
 * depend on which lists were asked for, so neither does a candidate's row.
 */
public final class UsualRanks {
  public static final int SAMPLE = 25;

  /** How much better than usual a specific rank is. */
  private static final double GAIN = 1.5;

  /** Added to both ranks, since a few places near the top are noise. */
  private static final int SLACK = 5;

  private final float[] median;

  /** Each candidate's rank an eighth of the way from its best in the sample: the fourth of 25. */
  private final float[] rarelyBeaten;

  /** The hash of the candidates' names in their order. */
  private final int candidates;

  private UsualRanks(float[] median, float[] rarelyBeaten, int candidates) {
    this.median = median;
    this.rarelyBeaten = rarelyBeaten;
    this.candidates = candidates;
  }

  /**
   * @param sample the lists of {@link #sample}, each with a score for all of these names
   */
  public static UsualRanks of(List<Scores> sample, Names candidates) {
    int count = candidates.size();
    List<float[]> ranks = Parallel.map(sample.size(), k -> Ranks.middles(sample.get(k).total()));
    float[] median = new float[count];
    float[] rarelyBeaten = new float[count];

    float[] own = new float[ranks.size()];
    for (int candidate = 0; candidate < count; candidate++) {
      for (int k = 0; k < own.length; k++) {
        own[k] = ranks.get(k)[candidate];
      }
      Arrays.sort(own);
      rarelyBeaten[candidate] = own[Math.min(own.length - 1, Math.max(1, own.length / 8))];
      median[candidate] = (own[(own.length - 1) / 2] + own[own.length / 2]) / 2;
    }
    return new UsualRanks(median, rarelyBeaten, candidates.list().hashCode());
  }

  /** Whether these are ranks of just these names. */
  public boolean areOf(Names names) {
    return median.length == names.size() && candidates == names.list().hashCode();
  }

  /** Linked nodes at even steps from the most to the least linked, ascending. */
  public static int[] sample(Network network, Side per) {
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

  /** The candidate's median rank among all nodes of its side, known links included. */
  public float usual(int candidate) {
    return median[candidate];
  }

  /** How many times the usual rank must be halved to reach this one. */
  public float specificity(int candidate, float rank) {
    return (float) (StrictMath.log(median[candidate] / rank) / StrictMath.log(2));
  }

  /**
   * Values that order one list by score, with the specific candidates before all others. Ordering
   * by specificity itself would lead with weak candidates whose usual rank is merely weaker still.
   */
  public float[] specificFirst(float[] scores) {
    float[] values = Ranks.middles(scores);
    for (int i = 0; i < values.length; i++) {
      values[i] = (isSpecific(i, values[i]) ? values.length : 0) - values[i];
    }
    return values;
  }

  /** The candidates that these scores rank much higher than usual. */
  public BitSet specific(float[] scores) {
    float[] ranks = Ranks.middles(scores);
    BitSet specific = new BitSet();
    for (int i = 0; i < ranks.length; i++) {
      if (isSpecific(i, ranks[i])) {
        specific.set(i);
      }
    }
    return specific;
  }

  /**
   * The first condition keeps any one candidate off most lists, and the second asks for a real
   * gain.
   */
  private boolean isSpecific(int candidate, float rank) {
    return rank < rarelyBeaten[candidate] && GAIN * (rank + SLACK) <= median[candidate] + SLACK;
  }

  public Fields fields() {
    return new Fields()
        .put("median", median)
        .put("rarelyBeaten", rarelyBeaten)
        .put("candidates", candidates);
  }

  public static UsualRanks from(Fields fields) {
    return new UsualRanks(
        fields.floats("median"), fields.floats("rarelyBeaten"), fields.integer("candidates"));
  }
}
