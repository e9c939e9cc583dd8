package org.knime.core.node.workflow;

import org.knime.core.node.port.PortObject;

public interface NodeOutPort {
  PortObject getPortObject();
}
