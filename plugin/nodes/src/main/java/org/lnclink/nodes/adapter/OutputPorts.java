package org.lnclink.nodes.adapter;

import java.util.List;
import java.util.Map;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.lnclink.nodes.stage.Output;

/**
 * Which of its outputs a node has ports for. One that was saved before an output was added lacks
 * it.
 */
final class OutputPorts {
  private OutputPorts() {}

  /**
   * KNIME resets a saved node that gains an output, unless the port is optional and the node has
   * saved its group as empty. It saves every fixed group so. The added outputs therefore take over
   * the ids of the first ones.
   */
  static String groupId(List<Output<?>> outputs, Output<?> output) {
    List<Output<?>> added = outputs.stream().filter(Output::added).toList();
    return output.added()
        ? outputs.get(added.indexOf(output)).name() + " output"
        : output.name() + (outputs.indexOf(output) < added.size() ? " port" : " output");
  }

  /** The output behind each port of the current node, which has this many. */
  static List<Output<?>> present(List<Output<?>> outputs, int ports) {
    if (ports == outputs.size()) {
      return outputs;
    }
    Map<String, int[]> places =
        ((NativeNodeContainer) NodeContext.getContext().getNodeContainer())
            .getNode()
            .getCopyOfCreationConfig()
            .orElseThrow()
            .getPortConfig()
            .orElseThrow()
            .getOutputPortLocation();
    return outputs.stream()
        .filter(output -> places.getOrDefault(groupId(outputs, output), new int[0]).length > 0)
        .toList();
  }
}
