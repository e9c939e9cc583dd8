package org.knime.core.node.context;

import java.util.Optional;
import org.knime.core.node.context.ports.ModifiablePortsConfiguration;

public final class ModifiableNodeCreationConfiguration extends NodeCreationConfiguration {
  @Override
  public Optional<ModifiablePortsConfiguration> getPortConfig() {
    throw new UnsupportedOperationException();
  }
}
