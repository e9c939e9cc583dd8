package org.lnclink.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks on the cores that are free. The caller works too, so calls can nest. A
 * result must depend on how the work is cut into tasks, never on the number of threads.
 */
public final class Parallel {
  private static final ExecutorService WORKERS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "lnclink-worker");
            thread.setDaemon(true);
            thread.setContextClassLoader(Parallel.class.getClassLoader());
            return thread;
          });

  /** How long a caller spins for its helpers before it sleeps; short tasks end sooner than that. */
  private static final long SPIN_NANOS = 200_000;

  private static final AtomicInteger HELPERS = new AtomicInteger();
  private static volatile int threads = Runtime.getRuntime().availableProcessors();

  private Parallel() {}

  public static int threads() {
    return threads;
  }

  /** Limits the threads that the whole process computes with. */
  public static void limit(int count) {
    threads = count;
  }

  /** Runs tasks 0 to count − 1. A failure stops later tasks, and the earliest task's is thrown. */
  public static void run(int count, IntConsumer task) {
    Job job = new Job(count, task);
    int wanted = count - 1;
    while (wanted-- > 0 && claimHelper()) {
      WORKERS.execute(
          () -> {
            job.work();
            HELPERS.decrementAndGet();
          });
    }
    job.work();
    job.await();
  }

  /** The results of tasks 0 to count − 1, in order. */
  public static <T> List<T> map(int count, IntFunction<T> task) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    run(count, i -> results.set(i, task.apply(i)));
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

  private static boolean claimHelper() {
    return HELPERS.getAndUpdate(busy -> busy < threads - 1 ? busy + 1 : busy) < threads - 1;
  }

  private static final class Job {
    private final int count;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch unfinished;
    private volatile int failedTask = Integer.MAX_VALUE;
    private volatile @Nullable Throwable failure;

    Job(int count, IntConsumer task) {
      this.count = count;
      this.task = task;
      unfinished = new CountDownLatch(count);
    }

    void work() {
      for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
        try {
          if (i < failedTask) {
            task.accept(i);
          }
        } catch (RuntimeException | Error e) {
          fail(i, e);
        } finally {
          unfinished.countDown();
        }
      }
    }

    private synchronized void fail(int index, Throwable thrown) {
      if (index < failedTask) {
        failedTask = index;
        failure = thrown;
      }
    }

    void await() {
      long start = System.nanoTime();
      while (unfinished.getCount() > 0 && System.nanoTime() - start < SPIN_NANOS) {
        Thread.onSpinWait();
      }
      if (unfinished.getCount() > 0) {
        sleep();
      }
      Throwable thrown = failure;
      if (thrown instanceof RuntimeException exception) {
        throw exception;
      } else if (thrown instanceof Error error) {
        throw error;
      }
    }

    /** Lends this thread's core meanwhile, and outlasts interrupts: tasks may use native memory. */
    private void sleep() {
      boolean interrupted = false;
      HELPERS.decrementAndGet();
      while (unfinished.getCount() > 0) {
        try {
          unfinished.await();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      HELPERS.incrementAndGet();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
