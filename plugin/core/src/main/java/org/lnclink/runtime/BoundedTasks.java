package org.lnclink.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.apache.commons.math3.stat.StatUtils;

/** Runs long tasks a few at a time, under one progress. A failure cancels the others. */
public final class BoundedTasks {
  private final Progress whole;
  private final double[] done;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicBoolean failed = new AtomicBoolean();

  private BoundedTasks(int count, Progress whole) {
    this.whole = whole;
    done = new double[count];
  }

  /** The results of tasks 0 to count − 1, in order, with at most {@code lanes} running at once. */
  public static <T> List<T> map(
      int lanes, int count, Progress progress, BiFunction<Integer, Progress, T> task) {
    BoundedTasks shared = new BoundedTasks(count, progress);
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    Parallel.run(
        Math.min(lanes, count),
        lane -> shared.work((k, part) -> results.set(k, task.apply(k, part))));
    return results;
  }

  private void work(BiConsumer<Integer, Progress> task) {
    try {
      for (int k = next.getAndIncrement(); k < done.length; k = next.getAndIncrement()) {
        Progress part = part(k);
        part.check();
        task.accept(k, part);
      }
    } catch (RuntimeException | Error e) {
      // Only the first failure is thrown; those after it are its cancellations.
      if (!failed.getAndSet(true)) {
        throw e;
      }
    }
  }

  private Progress part(int task) {
    return new Progress() {
      @Override
      public void show(double fraction, String message) {
        synchronized (done) {
          done[task] = Math.max(done[task], fraction);
          whole.show(StatUtils.mean(done), message);
        }
      }

      @Override
      public boolean cancelled() {
        return failed.get() || whole.cancelled();
      }
    };
  }
}
