package org.knime.core.node.workflow;

public interface LoopStartNodeTerminator extends LoopStartNode {
  boolean terminateLoop();
}
