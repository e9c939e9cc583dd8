package org.lnclink.runtime;

import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;

/** How a stage reports and learns that it was cancelled. Any thread may call it. */
public interface Progress {
  /** Reports nothing and is never cancelled. */
  Progress NONE =
      new Progress() {
        @Override
        public void show(double fraction, String message) {}

        @Override
        public boolean cancelled() {
          return false;
        }
      };

  /** Shows the share of the work that is done. Stages call {@link #report} instead. */
  void show(double fraction, String message);

  boolean cancelled();

  /** Throws CancellationException once cancelled. Stages call it at least twice a second. */
  default void check() {
    if (cancelled()) {
      throw new CancellationException();
    }
  }

  /** Checks for cancellation, then shows the share of the work that is done. */
  default void report(double fraction, String message) {
    check();
    show(fraction, message);
  }

  /** The progress of a part of the work that spans these two fractions of the whole. */
  default Progress part(double from, double to) {
    return view((fraction, message) -> show(from + fraction * (to - from), message));
  }

  /** Cancels with this one but shows nothing, for work that runs beside other work. */
  default Progress quiet() {
    return view((fraction, message) -> {});
  }

  private Progress view(BiConsumer<Double, String> display) {
    Progress whole = this;
    return new Progress() {
      @Override
      public void show(double fraction, String message) {
        display.accept(fraction, message);
      }

      @Override
      public boolean cancelled() {
        return whole.cancelled();
      }
    };
  }
}
