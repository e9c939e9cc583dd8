package org.knime.core.node.port;

public final class PortTypeRegistry {
  private PortTypeRegistry() {}

  public static PortTypeRegistry getInstance() {
    throw new UnsupportedOperationException();
  }

  public PortType getPortType(Class<? extends PortObject> type, boolean optional) {
    throw new UnsupportedOperationException();
  }
}
