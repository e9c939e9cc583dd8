package org.knime.core.node;

import org.knime.core.data.DataRow;

public class BufferedDataContainer {
  public void addRowToTable(DataRow row) {}

  public void close() {}

  public BufferedDataTable getTable() {
    throw new UnsupportedOperationException();
  }
}
