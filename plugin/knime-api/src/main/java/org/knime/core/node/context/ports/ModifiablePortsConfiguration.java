package org.knime.core.node.context.ports;

public interface ModifiablePortsConfiguration extends PortsConfiguration {}
