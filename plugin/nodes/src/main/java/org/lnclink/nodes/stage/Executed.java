package org.lnclink.nodes.stage;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lnclink.provenance.Provenance;

/** An executed node, as its view sees it when it is opened. */
public final class Executed extends PortValues {
  private final Function<Output<?>, Object> outputs;
  private final Supplier<Provenance> provenance;

  public Executed(
      List<Input<?>> ports,
      IntFunction<@Nullable Object> values,
      Function<Output<?>, Object> outputs,
      Supplier<Provenance> provenance) {
    super(ports, values);
    this.outputs = outputs;
    this.provenance = provenance;
  }

  public <T> T get(Output<T> output) {
    return output.type().cast(outputs.apply(output));
  }

  /** What the run passed to {@link Run#madeBy}. */
  public Provenance provenance() {
    return provenance.get();
  }
}
