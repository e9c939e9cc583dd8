package org.lnclink.nodes.adapter;

import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionMonitor;
import org.lnclink.runtime.Progress;

/** A stage's progress on the node's progress bar. */
record MonitorProgress(ExecutionMonitor monitor) implements Progress {
  @Override
  public void show(double fraction, String message) {
    monitor.setProgress(fraction, message);
  }

  @Override
  public boolean cancelled() {
    try {
      monitor.checkCanceled();
      return false;
    } catch (CanceledExecutionException e) {
      return true;
    }
  }
}
