package org.lnclink.model.rank;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RanksTest {
  @Test
  void tiesShareTheirMeanRankAndBothZerosTie() {
    assertArrayEquals(
        new float[] {4.5f, 2, 6, 2, 4.5f, 2}, Ranks.middles(new float[] {0f, 3, -1, 3, -0f, 3}));
  }

  @Test
  void ranksOfAWholeListAreThoseOfEachScore() {
    SplittableRandom random = new SplittableRandom(1);
    for (int size = 0; size < 60; size++) {
      float[] scores = new float[size];
      for (int i = 0; i < size; i++) {
        scores[i] =
            random.nextBoolean()
                ? random.nextInt(-8, 8) / 3f
                : 1 + random.nextInt(5000) * Math.ulp(1f);
      }
      Ranks each = new Ranks(scores, Float.NEGATIVE_INFINITY, i -> true);
      float[] all = Ranks.middles(scores);
      for (int i = 0; i < size; i++) {
        assertEquals(each.middle(scores[i]), all[i]);
      }
    }
  }
}
