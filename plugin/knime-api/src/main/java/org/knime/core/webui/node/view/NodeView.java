package org.knime.core.webui.node.view;

public interface NodeView {}
