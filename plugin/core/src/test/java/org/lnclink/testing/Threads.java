package org.lnclink.testing;

import java.util.function.Supplier;
import org.lnclink.runtime.Parallel;

/** Runs work under another limit on threads. */
public final class Threads {
  private Threads() {}

  public static <T> T with(int count, Supplier<T> work) {
    int before = Parallel.threads();
    Parallel.limit(count);
    try {
      return work.get();
    } finally {
      Parallel.limit(before);
    }
  }
}
