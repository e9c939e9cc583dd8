package org.knime.core.node.workflow;

import org.knime.core.node.Node;
import org.knime.core.node.NodeModel;

public abstract class NativeNodeContainer extends NodeContainer {
  public NodeModel getNodeModel() {
    throw new UnsupportedOperationException();
  }

  public Node getNode() {
    throw new UnsupportedOperationException();
  }
}
