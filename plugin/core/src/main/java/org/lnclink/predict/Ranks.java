package org.lnclink.predict;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Where a score stands among others. Only the scores from a floor upwards are sorted. */
final class Ranks {
  private final float[] ascending;

  Ranks(float[] scores, float floor, IntPredicate counted) {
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

  static Ranks ofAll(float[] scores) {
    return new Ranks(scores, Float.NEGATIVE_INFINITY, i -> true);
  }

  /** The rank of this score if it wins every tie. */
  int best(float score) {
    return worst(Math.nextUp(score)) + 1;
  }

  /** The rank of this score if it loses every tie: the number of scores at least as high. */
  int worst(float score) {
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
  float middle(float score) {
    return (best(score) + worst(score)) / 2f;
  }
}
