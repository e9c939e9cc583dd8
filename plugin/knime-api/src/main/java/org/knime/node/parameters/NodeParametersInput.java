package org.knime.node.parameters;

import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;

public interface NodeParametersInput {
  PortObjectSpec[] getInPortSpecs();

  PortObject[] getInPortObjects();
}
