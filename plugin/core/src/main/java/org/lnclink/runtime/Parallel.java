package org.lnclink.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;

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
    run(count, count, task);
  }

  /** The results of tasks 0 to count − 1, in order. */
  public static <T> List<T> map(int count, IntFunction<T> task) {
    return map(count, count, task);
  }

  static <T> List<T> map(int atOnce, int count, IntFunction<T> task) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    run(atOnce, count, i -> results.set(i, task.apply(i)));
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

  private static void run(int atOnce, int count, IntConsumer task) {
    Queue<Integer> waiting =
        new ConcurrentLinkedQueue<>(IntStream.range(0, count).boxed().toList());
    SortedMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
    Phaser working = new Phaser(1);
    for (int busy = 1; busy < Math.min(atOnce, count) && FREE.tryAcquire(); busy++) {
      WORKERS.execute(
          () -> {
            working.register();
            try {
              work(waiting, task, failures);
            } finally {
              FREE.release();
              working.arriveAndDeregister();
            }
          });
    }
    work(waiting, task, failures);
    int phase = working.arriveAndDeregister();
    if (!working.isTerminated()) {
      // The wait lends this core, and outlasts interrupts, since tasks may use native memory.
      FREE.release();
      working.awaitAdvance(phase);
      FREE.take(1);
    }
    if (!failures.isEmpty()) {
      throw ExceptionUtils.<RuntimeException>asRuntimeException(failures.get(failures.firstKey()));
    }
  }

  /** Tasks start in order, so those before a failed one have all started. */
  private static void work(
      Queue<Integer> waiting, IntConsumer task, SortedMap<Integer, Throwable> failures) {
    for (Integer next = waiting.poll(); next != null; next = waiting.poll()) {
      try {
        task.accept(next);
      } catch (RuntimeException | Error e) {
        waiting.clear();
        failures.put(next, e);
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
