package org.knime.core.node.workflow;

public final class FlowVariable {
  public FlowVariable(String name, String value) {}

  public FlowVariable(String name, double value) {}

  public FlowVariable(String name, int value) {}
}
