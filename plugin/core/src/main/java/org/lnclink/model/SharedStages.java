package org.lnclink.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Runs each stage once for the same inputs and settings. It is for one thread at a time. */
public final class SharedStages implements StageRunner {
  private final StageRunner runner;
  private final Map<List<Object>, Object> results = new HashMap<>();

  /**
   * @param runner runs the stages that have not been run yet
   */
  public SharedStages(StageRunner runner) {
    this.runner = runner;
  }

  @Override
  @SuppressWarnings("unchecked") // A stage's name decides the type of its result.
  public <T> T run(String stage, Supplier<T> work, Object... inputs) {
    return inputs.length == 0
        ? runner.run(stage, work)
        : (T)
            results.computeIfAbsent(
                List.of(stage, List.of(inputs)), key -> runner.run(stage, work, inputs));
  }
}
