package org.lnclink.nodes.stage;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;

/** Where a loop stands, and what the node at one of its ends keeps from round to round. */
public final class Loop {
  /** The flow variable in which KNIME's loop starts count their rounds. */
  public static final String ROUND = "currentIteration";

  private int round = -1;
  private boolean last;
  private @Nullable Object kept;

  /** Begins a round, counted from 0. A loop start learns only in it whether it is the last. */
  public void begin(int number, boolean isLast) {
    if (number == 0) {
      kept = null;
    } else if (number != round + 1) {
      throw new InputException(
          "The loop was interrupted, and its earlier folds are lost. Reset the loop start, and execute again.");
    }
    round = number;
    last = isLast;
  }

  public int round() {
    return round;
  }

  public boolean isLast() {
    return last;
  }

  public void endAfter(int rounds) {
    last = round == rounds - 1;
  }

  /** What the first round made. */
  public <T> T kept(Class<T> type, Supplier<T> first) {
    if (kept == null) {
      kept = first.get();
    }
    return type.cast(kept);
  }
}
