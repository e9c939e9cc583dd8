package org.lnclink.nodes.adapter;

import java.util.List;
import java.util.stream.IntStream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortObject;
import org.lnclink.data.Table;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;

/** What a node does with a table that has no rows, as a filter or a branch may leave it. */
final class EmptyInputs {
  private EmptyInputs() {}

  /**
   * Warns of each empty table that is left out of a group. Where an input that the node needs has
   * no rows at all, it gives the run empty tables and returns true, or refuses if an output cannot
   * be empty.
   */
  static boolean passThrough(
      StageNode<?> node, List<Input<?>> ports, PortObject[] objects, PortSpecs wiring, Run run) {
    for (Input<?> input : node.inputs()) {
      List<PortObject> connected =
          IntStream.range(0, objects.length)
              .filter(port -> ports.get(port).equals(input))
              .mapToObj(port -> objects[port])
              .toList();
      long empty =
          connected.stream()
              .filter(object -> object instanceof BufferedDataTable table && table.size() == 0)
              .count();
      if (empty == 0 || input.count().optional()) {
        continue;
      }
      if (empty < connected.size() || input.count().least() == 0) {
        wiring.warn(
            Words.format(
                "%s: %s without rows left out.", input.name(), Words.count(empty, "table")));
        continue;
      }
      for (Output<?> output : node.outputs()) {
        if (!(wiring.result(output) instanceof PortSpecs.Columns columns)) {
          throw InputException.of(
              "%s table: it has no rows. Check the nodes before this one.", input.name());
        }
        set(run, output, Table.builder(columns.list()).build());
      }
      wiring.warn(input.name() + " table: it has no rows, so the outputs have none.");
      return true;
    }
    return false;
  }

  private static <T> void set(Run run, Output<T> output, Table empty) {
    run.set(output, output.type().cast(empty));
  }
}
