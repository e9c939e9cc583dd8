package org.knime.node;

import java.util.function.Consumer;
import java.util.function.Function;
import org.knime.core.node.port.PortType;

public interface RequirePorts {
  DefaultNode.RequireModel dynamicPorts(Consumer<DynamicPortsAdder> ports);

  interface DynamicPortsAdder {
    DynamicPortsAdder addInputPortGroup(
        String id, Function<RequirePortName, ConfigurablePort> group);

    DynamicPortsAdder addOutputPortGroup(
        String id, Function<RequirePortName, ConfigurablePort> group);
  }

  interface RequirePortName {
    RequirePortDescription name(String name);
  }

  interface RequirePortDescription {
    RequireConfigurablePortMode description(String text);
  }

  interface RequireConfigurablePortMode {
    ConfigurablePort.FinalConfigurablePort fixed(PortType type);

    RequireSupportedTypes<ConfigurablePort.OptionalConfigurablePort> optional();

    RequireSupportedTypes<ConfigurablePort.ExtendableConfigurablePort> extendable();
  }

  interface RequireSupportedTypes<T> {
    T supportedTypes(PortType... types);
  }

  interface ConfigurablePort {
    final class FinalConfigurablePort implements ConfigurablePort {}

    interface OptionalConfigurablePort extends ConfigurablePort {
      FinalConfigurablePort defaultPortType(PortType type);
    }

    interface ExtendableConfigurablePort extends ConfigurablePort {

      ExtendableConfigurablePort defaultNonFixedTypes(PortType... types);
    }
  }
}
