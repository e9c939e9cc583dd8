package org.knime.core.node.workflow;

public final class NodeContext {
  private NodeContext() {}

  public static NodeContext getContext() {
    throw new UnsupportedOperationException();
  }

  public NodeContainer getNodeContainer() {
    throw new UnsupportedOperationException();
  }

  public WorkflowManager getWorkflowManager() {
    throw new UnsupportedOperationException();
  }
}
