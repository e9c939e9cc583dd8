package org.lnclink.nodes.stage;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/** What is known of a node's ports before it executes. */
public final class PortSpecs {
  /** What is known of a table. */
  public record Columns(List<Table.Column> list) {}

  private final List<Input<?>> ports;
  private final List<?> specs;
  private final Map<String, Object> variables = new LinkedHashMap<>();
  private final Map<Output<?>, Object> outputs = new HashMap<>();

  /**
   * Refuses an input of the wrong kind or side.
   *
   * @param specs for each port a ValueSpec, Columns, or null where nothing is known or connected
   */
  public PortSpecs(List<Input<?>> ports, List<?> specs) {
    this.ports = ports;
    this.specs = specs;
    for (int port = 0; port < ports.size(); port++) {
      if (specs.get(port) instanceof ValueSpec spec) {
        check(ports.get(port), spec);
      }
    }
  }

  private static void check(Input<?> input, ValueSpec spec) {
    // Model Reader's port connects to any type.
    if (input.type() != Value.class && !spec.is(input.type())) {
      throw InputException.of(
          "The \"%s\" input needs a port of type %s, not %s.",
          input.name(), input.type().getSimpleName(), spec.kind());
    }
    for (Side side : input.sides()) {
      if (!spec.covers(side)) {
        throw wrongSide(input, side);
      }
    }
  }

  private static InputException wrongSide(Input<?> input, Side needed) {
    String fix =
        input.sides().size() > 1
            ? "Connect one that covers both sides, such as NAFS's or GCN-Attention's."
            : needed == Side.LNCRNA
                ? "Connect Functional Similarity, Sequence Similarity, or GIP Similarity set to"
                    + " compare lncRNAs."
                : "Connect Semantic Similarity, or GIP Similarity set to compare diseases.";
    return InputException.of(
        "The \"%s\" input needs %ss, but what is connected covers only %ss. %s",
        input.name(), needed.noun(), needed.other().noun(), fix);
  }

  /** The flow variables that the node will give, each with a value of its type. */
  public Map<String, Object> variables() {
    return variables;
  }

  /** Refuses a group of embeddings that leaves one side out. */
  public void requireBothSides(Input<?> input) {
    for (Side side : Side.values()) {
      if (specs(input).stream().noneMatch(spec -> spec.covers(side))) {
        throw InputException.of(
            "None of the \"%s\" inputs covers %ss. Add a port, and connect one that does.",
            input.name(), side.noun());
      }
    }
  }

  /** The specs of the values connected to an input. */
  public List<ValueSpec> specs(Input<?> input) {
    return known(input, ValueSpec.class);
  }

  /** The columns of the table on a required input. */
  public List<Table.Column> columns(Input<Table> input) {
    return known(input, Columns.class).get(0).list();
  }

  /** Whether something is connected to an input, and has said what it will deliver. */
  public boolean has(Input<?> input) {
    return !known(input, Object.class).isEmpty();
  }

  private <T> List<T> known(Input<?> input, Class<T> type) {
    return IntStream.range(0, ports.size())
        .filter(port -> ports.get(port).equals(input))
        .mapToObj(specs::get)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Says that an output has one side, and whether it is sure to have seen links. */
  public void set(Output<?> output, Side side, boolean fromLinks) {
    outputs.put(output, ValueSpec.of(output.type(), side, fromLinks));
  }

  public void set(Output<Table> output, List<Table.Column> columns) {
    outputs.put(output, new Columns(columns));
  }

  /** A value's ValueSpec, a table's Columns, or null for columns that depend on the data. */
  public @Nullable Object result(Output<?> output) {
    List<Table.Column> fixed = output.columns();
    if (Value.class.isAssignableFrom(output.type())) {
      return outputs.getOrDefault(output, ValueSpec.of(output.type()));
    }
    return fixed == null ? outputs.get(output) : new Columns(fixed);
  }
}
