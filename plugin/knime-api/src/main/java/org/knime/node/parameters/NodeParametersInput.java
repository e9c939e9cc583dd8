package org.knime.node.parameters;

import org.knime.core.node.port.PortObjectSpec;

public interface NodeParametersInput {
  PortObjectSpec[] getInPortSpecs();
}
