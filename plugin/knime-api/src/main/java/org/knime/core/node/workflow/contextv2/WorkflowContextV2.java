package org.knime.core.node.workflow.contextv2;

public final class WorkflowContextV2 {
  private WorkflowContextV2() {}

  public ExecutorInfo getExecutorInfo() {
    throw new UnsupportedOperationException();
  }
}
