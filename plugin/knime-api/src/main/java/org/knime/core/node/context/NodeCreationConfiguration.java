package org.knime.core.node.context;

import java.util.Optional;
import org.knime.core.node.context.ports.PortsConfiguration;

public class NodeCreationConfiguration {
  public Optional<? extends PortsConfiguration> getPortConfig() {
    throw new UnsupportedOperationException();
  }
}
