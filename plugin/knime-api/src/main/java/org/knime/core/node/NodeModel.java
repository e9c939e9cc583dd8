package org.knime.core.node;

import java.io.File;
import java.io.IOException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.core.node.workflow.LoopStartNode;

public abstract class NodeModel {
  protected NodeModel(PortType[] inputs, PortType[] outputs) {}

  protected PortObjectSpec[] configure(PortObjectSpec[] specs) throws InvalidSettingsException {
    throw new UnsupportedOperationException();
  }

  protected PortObject[] execute(PortObject[] objects, ExecutionContext context) throws Exception {
    throw new UnsupportedOperationException();
  }

  protected abstract void reset();

  protected abstract void saveSettingsTo(NodeSettingsWO settings);

  protected abstract void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException;

  protected abstract void loadValidatedSettingsFrom(NodeSettingsRO settings)
      throws InvalidSettingsException;

  protected abstract void loadInternals(File folder, ExecutionMonitor monitor)
      throws IOException, CanceledExecutionException;

  protected abstract void saveInternals(File folder, ExecutionMonitor monitor)
      throws IOException, CanceledExecutionException;

  protected final void setWarningMessage(String message) {
    throw new UnsupportedOperationException();
  }

  public final int peekFlowVariableInt(String name) {
    throw new UnsupportedOperationException();
  }

  protected final void continueLoop() {
    throw new UnsupportedOperationException();
  }

  protected final LoopStartNode getLoopStartNode() {
    throw new UnsupportedOperationException();
  }
}
