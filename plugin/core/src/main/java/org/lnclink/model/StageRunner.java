package org.lnclink.model;

import java.util.function.Supplier;

/** Runs the stages of a model. One that remembers results lets variants of a model share them. */
public interface StageRunner {
  /** Runs every stage, and keeps nothing. */
  StageRunner DIRECT =
      new StageRunner() {
        @Override
        public <T> T run(String stage, Supplier<T> work, Object... inputs) {
          return work.get();
        }
      };

  /**
   * @param stage decides the type of the result
   * @param inputs all that the result depends on; none where it is never shared
   */
  <T> T run(String stage, Supplier<T> work, Object... inputs);
}
