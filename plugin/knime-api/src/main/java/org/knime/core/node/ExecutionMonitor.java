package org.knime.core.node;

public class ExecutionMonitor {
  public void checkCanceled() throws CanceledExecutionException {}

  public void setProgress(double fraction, String message) {}

  public ExecutionMonitor createSilentSubProgress(double share) {
    throw new UnsupportedOperationException();
  }
}
