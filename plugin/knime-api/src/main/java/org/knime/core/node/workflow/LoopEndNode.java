package org.knime.core.node.workflow;

public interface LoopEndNode {}
