package org.lnclink.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.lnclink.testing.Threads;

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

  @Test
  void noMoreThreadsComputeThanTheLimit() {
    for (int limit : new int[] {1, 3}) {
      Set<Thread> used = ConcurrentHashMap.newKeySet();
      Phaser together = new Phaser(limit);
      withIdle(
          limit,
          () ->
              Parallel.map(
                  4 * limit,
                  i -> {
                    used.add(Thread.currentThread());
                    return meet(together);
                  }));
      assertThat(used).hasSize(limit).contains(Thread.currentThread());
    }
  }

  @Test
  void aWaitingCallerLendsItsCoreAndOutlastsAnInterrupt() {
    Thread caller = Thread.currentThread();
    CountDownLatch helperStarted = new CountDownLatch(1);
    AtomicBoolean callerDone = new AtomicBoolean();
    Phaser inner = new Phaser(2);
    withIdle(
        2,
        () ->
            Parallel.map(
                2,
                i -> {
                  if (Thread.currentThread().equals(caller)) {
                    assertDoesNotThrow(() -> helperStarted.await(1, TimeUnit.MINUTES));
                    return callerDone.getAndSet(true);
                  }
                  helperStarted.countDown();
                  while (!callerDone.get() || caller.getState() != Thread.State.WAITING) {
                    Thread.onSpinWait();
                  }
                  caller.interrupt();
                  return Parallel.map(2, k -> meet(inner));
                }));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(inner.getPhase()).as("meetings of the two inner tasks").isOne();
  }

  @Test
  void aFailureCancelsTheOtherLongTasksAndIsWhatTheCallerGets() {
    Phaser started = new Phaser(2);
    AtomicInteger runs = new AtomicInteger();
    assertThatThrownBy(
            () ->
                withIdle(
                    4,
                    () ->
                        BoundedTasks.map(
                            2,
                            10,
                            Progress.NONE,
                            (k, part) -> {
                              runs.incrementAndGet();
                              meet(started);
                              while (k == 0) {
                                part.check();
                              }
                              throw new InputException("task " + k);
                            })))
        .hasMessage("task 1");
    assertThat(runs).hasValue(2);
  }

  @Test
  void aSmallLastRoundJoinsTheOneBefore() {
    int cores = Runtime.getRuntime().availableProcessors();
    assumeThat(cores).isGreaterThan(1);
    Phaser first = new Phaser(cores);
    Phaser last = new Phaser(cores + 1);
    withIdle(
        cores,
        () ->
            BoundedTasks.map(
                1000 * cores,
                2 * cores + 1,
                Progress.NONE,
                (k, part) -> meet(k < cores ? first : last)));
    assertThat(last.getPhase()).as("meetings of the last tasks").isOne();
  }

  @Test
  void noRoundIsJoinedWithoutMemoryToSpareOrUnderAnotherLimit() {
    int cores = Runtime.getRuntime().availableProcessors();
    assertThat(threadsUsed(cores, cores + 1)).isLessThanOrEqualTo(cores);
    assertThat(threadsUsed(cores + 1, 1000 * cores)).isLessThanOrEqualTo(cores + 1);
  }

  /** By one task more than the limit. */
  private static long threadsUsed(int limit, int fitting) {
    return withIdle(
            limit,
            () ->
                BoundedTasks.map(
                    fitting,
                    limit + 1,
                    Progress.NONE,
                    (k, part) -> {
                      LockSupport.parkNanos(50_000_000);
                      return Thread.currentThread();
                    }))
        .stream()
        .distinct()
        .count();
  }

  /** Waits for the other parties. The minute only keeps a fault from hanging the build. */
  private static int meet(Phaser phaser) {
    return assertDoesNotThrow(
        () -> phaser.awaitAdvanceInterruptibly(phaser.arrive(), 1, TimeUnit.MINUTES));
  }

  /** A helper of an earlier call may not have woken yet. Once all have taken part, none is late. */
  private static <T> T withIdle(int limit, Supplier<T> work) {
    return Threads.with(
        limit,
        () -> {
          Set<Thread> used = ConcurrentHashMap.newKeySet();
          for (int tries = 0; used.size() < limit && tries < 1000; tries++) {
            used.clear();
            Parallel.run(
                limit,
                i -> {
                  used.add(Thread.currentThread());
                  LockSupport.parkNanos(10_000_000);
                });
          }
          return work.get();
        });
  }
}
