package org.knime.core.node.workflow;

public abstract class NodeContainer {
  public abstract NodeOutPort getOutPort(int index);

  public abstract int getNrInPorts();

  public abstract int getNrOutPorts();

  public final NodeID getID() {
    throw new UnsupportedOperationException();
  }

  public final WorkflowManager getParent() {
    throw new UnsupportedOperationException();
  }
}
