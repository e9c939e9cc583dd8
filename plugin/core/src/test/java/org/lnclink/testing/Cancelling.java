package org.lnclink.testing;

import java.util.concurrent.atomic.AtomicInteger;
import org.lnclink.runtime.Progress;

/** Progress that is cancelled once it has been shown a number of times. */
public final class Cancelling implements Progress {
  private final AtomicInteger left;

  public Cancelling(int reports) {
    left = new AtomicInteger(reports);
  }

  @Override
  public void show(double fraction, String message) {
    left.decrementAndGet();
  }

  @Override
  public boolean cancelled() {
    return left.get() <= 0;
  }
}
