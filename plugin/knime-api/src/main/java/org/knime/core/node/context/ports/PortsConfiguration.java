package org.knime.core.node.context.ports;

import org.knime.core.node.port.PortType;

public interface PortsConfiguration {
  PortType[] getInputPorts();

  PortType[] getOutputPorts();
}
