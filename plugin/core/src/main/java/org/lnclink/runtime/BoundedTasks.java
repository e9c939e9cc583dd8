package org.lnclink.runtime;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import smile.math.MathEx;

/** Runs long tasks a few at a time, under one progress. A failure cancels the others. */
public final class BoundedTasks {
  private final Progress whole;
  private final double[] done;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  private BoundedTasks(int count, Progress whole) {
    this.whole = whole;
    done = new double[count];
  }

  /** The results of tasks 0 to count − 1, in order, with at most so many running at once. */
  public static <T> List<T> map(
      int atOnce, int count, Progress progress, BiFunction<Integer, Progress, T> task) {
    BoundedTasks shared = new BoundedTasks(count, progress);
    return Parallel.map(atOnce, count, k -> shared.run(k, task));
  }

  private <T> T run(int index, BiFunction<Integer, Progress, T> task) {
    try {
      Progress part = part(index);
      part.check();
      return task.apply(index, part);
    } catch (RuntimeException | Error e) {
      // Failures after the first are its cancellations.
      Throwable first = failure.compareAndExchange(null, e);
      throw ExceptionUtils.<RuntimeException>asRuntimeException(first == null ? e : first);
    }
  }

  private Progress part(int task) {
    return new Progress() {
      @Override
      public void show(double fraction, String message) {
        synchronized (done) {
          done[task] = Math.max(done[task], fraction);
          whole.show(MathEx.mean(done), message);
        }
      }

      @Override
      public boolean cancelled() {
        return failure.get() != null || whole.cancelled();
      }
    };
  }
}
