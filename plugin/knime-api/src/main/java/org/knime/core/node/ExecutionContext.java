package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.DataContainerSettings;

public class ExecutionContext extends ExecutionMonitor {
  public BufferedDataContainer createDataContainer(
      DataTableSpec spec, DataContainerSettings settings) {
    throw new UnsupportedOperationException();
  }

  public BufferedDataTable createJoinedTable(
      BufferedDataTable left, BufferedDataTable right, ExecutionMonitor monitor)
      throws CanceledExecutionException {
    throw new UnsupportedOperationException();
  }
}
