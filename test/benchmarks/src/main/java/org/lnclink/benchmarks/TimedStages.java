package org.lnclink.benchmarks;

import java.util.Map;
import java.util.function.Supplier;
import org.lnclink.model.StageRunner;

/** Runs stages, and adds up the nanoseconds that each takes. */
record TimedStages(Map<String, Long> times) implements StageRunner {
  @Override
  public <T> T run(String stage, Supplier<T> work, Object... inputs) {
    long start = System.nanoTime();
    T result = work.get();
    times.merge(stage, System.nanoTime() - start, Long::sum);
    return result;
  }
}
