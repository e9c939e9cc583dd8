package org.lnclink.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;

class ParallelTest {
  @Test
  void nestedWorkRunsEachIndexOnceAndKeepsOrder() {
    AtomicIntegerArray runs = new AtomicIntegerArray(5 * 103);
    List<Integer> results =
        Parallel.map(
            5,
            outer -> {
              Parallel.blocks(
                  103,
                  10,
                  (from, to) -> {
                    for (int i = from; i < to; i++) {
                      runs.incrementAndGet(outer * 103 + i);
                    }
                  });
              return outer * outer;
            });
    assertThat(results).containsExactly(0, 1, 4, 9, 16);
    for (int i = 0; i < runs.length(); i++) {
      assertThat(runs.get(i)).isOne();
    }
  }

  @Test
  void theCallerGetsTheFailureOfTheEarliestTask() {
    for (int trial = 0; trial < 200; trial++) {
      assertThatThrownBy(
              () ->
                  Parallel.run(
                      50,
                      i -> {
                        if (i >= 20) {
                          throw new InputException("task " + i);
                        }
                      }))
          .hasMessage("task 20");
    }
  }
}
