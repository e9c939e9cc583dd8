package org.knime.core.node;

import org.knime.core.node.workflow.FlowVariable;

public final class Node {
  public Node(NodeFactory<NodeModel> factory) {}

  public NodeDescription invokeGetNodeDescription() {
    throw new UnsupportedOperationException();
  }

  public static void invokePushFlowVariable(NodeModel model, FlowVariable variable) {
    throw new UnsupportedOperationException();
  }
}
