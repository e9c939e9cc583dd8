package org.knime.core.node.workflow;

import org.knime.core.node.workflow.contextv2.WorkflowContextV2;

public abstract class WorkflowManager extends NodeContainer {
  public ConnectionContainer getIncomingConnectionFor(NodeID node, int port) {
    throw new UnsupportedOperationException();
  }

  public NodeContainer getNodeContainer(NodeID node) {
    throw new UnsupportedOperationException();
  }

  public NodeOutPort getWorkflowIncomingPort(int index) {
    throw new UnsupportedOperationException();
  }

  public WorkflowContextV2 getContextV2() {
    throw new UnsupportedOperationException();
  }
}
