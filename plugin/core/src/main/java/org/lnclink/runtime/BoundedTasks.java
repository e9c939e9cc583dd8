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

  /**
   * The results of tasks 0 to count − 1, in order.
   *
   * @param fitting how many of them fit in memory at once
   */
  public static <T> List<T> map(
      long fitting, int count, Progress progress, BiFunction<Integer, Progress, T> task) {
    BoundedTasks shared = new BoundedTasks(count, progress);
    int atOnce = (int) Math.max(1, Math.min(Parallel.threads(), fitting));
    return Parallel.map(atOnce, early(fitting, count), count, k -> shared.run(k, task));
  }

  /**
   * A small last round would leave cores idle, so it joins the round before and the system shares
   * the cores. That takes memory to spare, and would overstep a limit below the machine's cores.
   */
  private static int early(long fitting, int count) {
    int threads = Parallel.threads();
    int last = count > threads ? count % threads : 0;
    boolean joins =
        2 * last <= threads
            && fitting >= 2L * (threads + last)
            && threads == Runtime.getRuntime().availableProcessors();
    return joins ? last : 0;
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
