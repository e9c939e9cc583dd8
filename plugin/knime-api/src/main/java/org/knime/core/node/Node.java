package org.knime.core.node;

import java.util.Optional;
import org.knime.core.node.context.ModifiableNodeCreationConfiguration;
import org.knime.core.node.workflow.FlowVariable;

public final class Node {
  public Node(NodeFactory<NodeModel> factory) {}

  public NodeDescription invokeGetNodeDescription() {
    throw new UnsupportedOperationException();
  }

  public static void invokePushFlowVariable(NodeModel model, FlowVariable variable) {
    throw new UnsupportedOperationException();
  }

  public Optional<ModifiableNodeCreationConfiguration> getCopyOfCreationConfig() {
    throw new UnsupportedOperationException();
  }
}
