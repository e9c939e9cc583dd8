package org.knime.core.node.context.ports;

import java.util.Map;
import org.knime.core.node.port.PortType;

public interface PortsConfiguration {
  PortType[] getInputPorts();

  PortType[] getOutputPorts();

  Map<String, int[]> getOutputPortLocation();
}
