package org.lnclink.nodes.stage;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;

/** What is on a node's input ports. */
public class PortValues {
  private final List<Input<?>> ports;
  private final IntFunction<@Nullable Object> values;

  /**
   * @param ports the input behind each port
   * @param values what is on each port, or null; asked for only when it is needed
   */
  PortValues(List<Input<?>> ports, IntFunction<@Nullable Object> values) {
    this.ports = ports;
    this.values = values;
  }

  public final <T> T get(Input<T> input) {
    return all(input).get(0);
  }

  public final <T> @Nullable T optional(Input<T> input) {
    List<T> connected = all(input);
    return connected.isEmpty() ? null : connected.get(0);
  }

  /** The ontology on this port, or else the one that the network carries. */
  public final @Nullable Ontology ontology(Input<Ontology> input, Network network) {
    return network.vocabulary().withOntology(optional(input)).ontology();
  }

  /** What is on each port of a group, from the top. */
  public final <T> List<T> all(Input<T> input) {
    return IntStream.range(0, ports.size())
        .filter(port -> ports.get(port).equals(input))
        .mapToObj(values)
        .filter(Objects::nonNull)
        .map(input.type()::cast)
        .toList();
  }
}
