package org.knime.core.node;

import java.util.Optional;
import org.knime.core.node.context.NodeCreationConfiguration;
import org.knime.core.node.port.PortType;

public abstract class ConfigurableNodeFactory<T extends NodeModel> extends NodeFactory<T> {
  protected ConfigurableNodeFactory(boolean lazy) {}

  protected Optional<PortsConfigurationBuilder> createPortsConfigBuilder() {
    throw new UnsupportedOperationException();
  }

  protected T createNodeModel(NodeCreationConfiguration configuration) {
    throw new UnsupportedOperationException();
  }

  protected NodeDialogPane createNodeDialogPane(NodeCreationConfiguration configuration) {
    throw new UnsupportedOperationException();
  }

  protected static final class PortsConfigurationBuilder {
    public PortsConfigurationBuilder() {}

    public void addFixedInputPortGroup(String id, PortType... types) {
      throw new UnsupportedOperationException();
    }

    public void addFixedOutputPortGroup(String id, PortType... types) {
      throw new UnsupportedOperationException();
    }

    public void addExtendableInputPortGroupWithDefault(
        String id, PortType[] fixed, PortType[] initial, PortType... supported) {
      throw new UnsupportedOperationException();
    }
  }
}
