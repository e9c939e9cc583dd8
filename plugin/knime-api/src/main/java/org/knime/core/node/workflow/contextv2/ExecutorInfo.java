package org.knime.core.node.workflow.contextv2;

import java.nio.file.Path;

public abstract class ExecutorInfo {
  public Path getLocalWorkflowPath() {
    throw new UnsupportedOperationException();
  }
}
