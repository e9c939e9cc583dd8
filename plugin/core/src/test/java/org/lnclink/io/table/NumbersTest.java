package org.lnclink.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumbersTest {
  @Test
  void decimalsOfAnyLengthAreThoseThatJavaParses() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 20_000; trial++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(1, 20), 0, 10).forEach(text::append);
      if (random.nextBoolean()) {
        text.insert(random.nextInt(text.length() + 1), '.');
      }
      assertThat(Numbers.parse(text.toString())).isEqualTo(Double.parseDouble(text.toString()));
    }
  }

  @Test
  void otherTextIsNoNumber() {
    assertThat(new String[] {"", ".", "1.2.3", "1d", "0x1", "1 2"}).noneMatch(Numbers::isNumber);
  }
}
