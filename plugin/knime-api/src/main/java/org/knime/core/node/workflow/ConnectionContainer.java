package org.knime.core.node.workflow;

public class ConnectionContainer {
  public NodeID getSource() {
    throw new UnsupportedOperationException();
  }

  public int getSourcePort() {
    throw new UnsupportedOperationException();
  }
}
