package org.lnclink.model.rank;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.lnclink.math.trees.Keys;

/** Where a score stands among others. Only the scores from a floor upwards are sorted. */
public final class Ranks {
  private final float[] ascending;

  public Ranks(float[] scores, float floor, IntPredicate counted) {
    float[] kept = new float[scores.length];
    int size = 0;
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] >= floor && counted.test(i)) {
        kept[size++] = scores[i];
      }
    }
    ascending = Arrays.copyOf(kept, size);
    Arrays.sort(ascending);
  }

  /** Each score's {@link #middle} rank among them all, from one sort and no search. */
  static float[] middles(float[] scores) {
    long[] order = order(scores);
    float[] ranks = new float[scores.length];
    for (int from = 0, to = 0; from < order.length; from = to) {
      while (to < order.length && order[to] >> 32 == order[from] >> 32) {
        to++;
      }
      for (int k = from; k < to; k++) {
        ranks[(int) order[k]] = (2 * order.length - from - to + 1) / 2f;
      }
    }
    return ranks;
  }

  /** Each score's key above its position, ascending. */
  private static long[] order(float[] scores) {
    long[] order = new long[scores.length];
    for (int i = 0; i < order.length; i++) {
      order[i] = (long) Keys.of(scores[i]) << Integer.SIZE | i;
    }
    return Keys.sorted(order, order.length);
  }

  /** The rank of this score if it wins every tie. */
  public int best(float score) {
    return worst(Math.nextUp(score)) + 1;
  }

  /** The rank of this score if it loses every tie: the number of scores at least as high. */
  public int worst(float score) {
    int low = 0;
    int high = ascending.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ascending[middle] < score) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return ascending.length - low;
  }

  /** The mean rank of the scores that equal this one. */
  public float middle(float score) {
    return (best(score) + worst(score)) / 2f;
  }
}
