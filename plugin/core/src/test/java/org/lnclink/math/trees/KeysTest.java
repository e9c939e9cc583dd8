package org.lnclink.math.trees;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeysTest {
  @Test
  void keysAscendWithTheirNumbersAndEveryNanIsLast() {
    float least = Float.MIN_VALUE;
    float[] ascending = {Float.NEGATIVE_INFINITY, -2, -least, 0, least, 3, Float.POSITIVE_INFINITY};
    int[] keys = IntStream.range(0, ascending.length).map(k -> Keys.of(ascending[k])).toArray();
    assertThat(keys).isSorted().doesNotHaveDuplicates();
    for (int k = 0; k < keys.length; k++) {
      assertThat(Keys.value(keys[k])).isEqualTo(ascending[k]);
    }
    assertThat(Keys.of(-0f)).isEqualTo(Keys.of(0));
    for (int nan : new int[] {0x7FC00000, 0xFFC00000, 0xFF800001}) {
      assertThat(Keys.ofBits(nan)).isGreaterThan(Keys.of(Float.POSITIVE_INFINITY));
    }
  }

  @Test
  void entriesSortByKeyAndThenStayInOrder() {
    SplittableRandom random = new SplittableRandom(1);
    int[] keys = random.ints(300).toArray();
    long[] entries = new long[1000];
    Arrays.setAll(entries, k -> (long) keys[random.nextInt(keys.length)] << 32 | k);
    long[] expected = Arrays.stream(entries, 0, 900).sorted().toArray();
    assertThat(Keys.sorted(entries, 900)).isEqualTo(expected);
  }
}
