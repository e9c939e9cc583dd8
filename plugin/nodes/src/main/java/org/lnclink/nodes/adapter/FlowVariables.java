package org.lnclink.nodes.adapter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.knime.core.node.Node;
import org.knime.core.node.NodeModel;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;

/** Gives flow variables from the node that is running, for which KNIME's fluent API has no call. */
final class FlowVariables {
  private FlowVariables() {}

  /** KNIME lists the latest first, so they are pushed from the end. */
  static void push(Map<String, Object> variables) {
    List<Map.Entry<String, Object>> all = new ArrayList<>(variables.entrySet());
    Collections.reverse(all);
    for (Map.Entry<String, Object> one : all) {
      NodeModel model =
          ((NativeNodeContainer) NodeContext.getContext().getNodeContainer()).getNodeModel();
      Node.invokePushFlowVariable(model, variable(one.getKey(), one.getValue()));
    }
  }

  private static FlowVariable variable(String name, Object value) {
    if (value instanceof Integer whole) {
      return new FlowVariable(name, whole.intValue());
    }
    return value instanceof Double number
        ? new FlowVariable(name, number.doubleValue())
        : new FlowVariable(name, value.toString());
  }
}
