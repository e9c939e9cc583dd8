package org.lnclink.nodes.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Progress;

/** One execution of a node: its inputs, and the outputs that it has set. */
public final class Run extends PortValues {
  private final Progress progress;
  private final Map<Output<?>, Object> outputs = new HashMap<>();
  private @Nullable Provenance provenance;

  public Run(List<Input<?>> ports, IntFunction<@Nullable Object> values, Progress progress) {
    super(ports, values);
    this.progress = progress;
  }

  public Progress progress() {
    return progress;
  }

  public <T> void set(Output<T> output, T result) {
    outputs.put(output, result);
    if (provenance == null && result instanceof Value value) {
      provenance = value.provenance();
    }
  }

  /** Gives the provenance of a stage whose outputs are all tables, which cannot carry it. */
  public void madeBy(Provenance made) {
    provenance = made;
  }

  public Object result(Output<?> output) {
    return Objects.requireNonNull(outputs.get(output), output.name());
  }

  /** The provenance of this run, where the stage has one. Its last step holds the warnings. */
  public @Nullable Provenance provenance() {
    return provenance;
  }
}
