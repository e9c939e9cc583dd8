package org.lnclink.nodes.stage;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.LongTable;
import org.lnclink.data.Table;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Progress;

/** One execution of a node: its inputs, and the outputs that it has set. */
public final class Run extends PortValues {
  private final Progress progress;
  private final Map<Output<?>, Object> outputs = new HashMap<>();
  private final Map<String, Object> variables = new LinkedHashMap<>();
  private final Loop loop;
  private @Nullable Provenance provenance;

  public Run(
      List<Input<?>> ports, IntFunction<@Nullable Object> values, Progress progress, Loop loop) {
    super(ports, values);
    this.loop = loop;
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

  /** Sets a table whose rows are made while they are written. */
  public void stream(Output<Table> output, LongTable rows) {
    outputs.put(output, rows);
  }

  /** The flow variables that the node gives: Doubles, Integers and Strings. */
  public Map<String, Object> variables() {
    return variables;
  }

  /** For the nodes that start and end a loop. */
  public Loop loop() {
    return loop;
  }

  /** Gives the provenance of a stage whose outputs do not carry it. */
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
