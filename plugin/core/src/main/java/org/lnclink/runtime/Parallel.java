package org.lnclink.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.tuple.MutablePair;
import org.apache.commons.lang3.tuple.Pair;

/**
 * Runs independent tasks on the cores that are free. The caller works too, so calls can nest. A
 * result must depend on how the work is cut into tasks, never on the number of threads.
 *
 * <p>It is no ForkJoinPool, whose waiting threads run other tasks: those would overwrite the
 * scratch matrices and ND4J workspaces that the waiting task keeps in its thread.
 */
public final class Parallel {
  private static final Executor WORKERS =
      Executors.newCachedThreadPool(
          BasicThreadFactory.builder().namingPattern("lnclink-worker-%d").daemon(true).build());

  private static volatile int threads = Runtime.getRuntime().availableProcessors();
  private static final FreeCores FREE = new FreeCores(threads - 1);

  private Parallel() {}

  public static int threads() {
    return threads;
  }

  /** Limits the threads that the whole process computes with. */
  public static synchronized void limit(int count) {
    FREE.take(threads);
    FREE.release(count);
    threads = count;
  }

  /** Runs tasks 0 to count − 1. A failure stops later tasks, and the earliest task's is thrown. */
  public static void run(int count, IntConsumer task) {
    run(count, 0, count, task);
  }

  /** The results of tasks 0 to count − 1, in order. */
  public static <T> List<T> map(int count, IntFunction<T> task) {
    return map(count, 0, count, task);
  }

  /**
   * @param early how many of the last tasks start with the one before them, free core or not
   */
  static <T> List<T> map(int atOnce, int early, int count, IntFunction<T> task) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    run(atOnce, early, count, i -> results.set(i, task.apply(i)));
    return results;
  }

  /** The results of two different tasks. */
  public static <A, B> Pair<A, B> both(Supplier<A> first, Supplier<B> second) {
    MutablePair<A, B> results = new MutablePair<>();
    List<Runnable> tasks =
        List.of(() -> results.setLeft(first.get()), () -> results.setRight(second.get()));
    run(tasks.size(), task -> tasks.get(task).run());
    return results;
  }

  /** Cuts 0 to size into blocks of a fixed length, and runs them. */
  public static void blocks(int size, int length, Block block) {
    run(
        (size + length - 1) / length,
        b -> block.run(b * length, (int) Math.min(size, (b + 1L) * length)));
  }

  /** Work on the indices from {@code from} up to, but without, {@code to}. */
  public interface Block {
    void run(int from, int to);
  }

  private static void run(int atOnce, int early, int count, IntConsumer task) {
    if (count == 1) {
      task.accept(0);
    } else {
      new Run(atOnce, early, count, task).finish();
    }
  }

  /** Tasks start in order, so those before a failed one have all started. */
  private static final class Run {
    private final int early;
    private final int count;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private final SortedMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
    private final Phaser working = new Phaser(1);

    /** How many more threads the caller may ask to join. */
    private int vacancies;

    Run(int atOnce, int early, int count, IntConsumer task) {
      this.early = early;
      this.count = count;
      this.task = task;
      vacancies = Math.min(atOnce, count) - 1;
    }

    void finish() {
      // A core that was busy at the start may be free before a later task.
      for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
        for (; vacancies > 0 && next.get() < count && FREE.tryAcquire(); vacancies--) {
          WORKERS.execute(this::help);
        }
        attempt(index);
      }
      int phase = working.arriveAndDeregister();
      if (!working.isTerminated()) {
        // The wait lends this core, and outlasts interrupts, since tasks may use native memory.
        FREE.release();
        working.awaitAdvance(phase);
        FREE.take(1);
      }
      if (!failures.isEmpty()) {
        throw ExceptionUtils.<RuntimeException>asRuntimeException(
            failures.get(failures.firstKey()));
      }
    }

    private void help() {
      working.register();
      try {
        for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
          attempt(index);
        }
      } finally {
        FREE.release();
        working.arriveAndDeregister();
      }
    }

    private void attempt(int index) {
      if (index == count - early - 1) {
        for (int k = 0; k < early; k++) {
          FREE.take(1);
          WORKERS.execute(this::help);
        }
      }
      try {
        task.accept(index);
      } catch (RuntimeException | Error e) {
        next.set(count);
        failures.put(index, e);
      }
    }
  }

  /** The cores that nothing computes on. Taking some never waits, and may leave a debt. */
  private static final class FreeCores extends Semaphore {
    private static final long serialVersionUID = 1;

    FreeCores(int count) {
      super(count);
    }

    void take(int count) {
      reducePermits(count);
    }
  }
}
