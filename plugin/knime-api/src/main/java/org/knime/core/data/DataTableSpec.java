package org.knime.core.data;

import javax.swing.JComponent;
import org.knime.core.node.port.PortObjectSpec;

public final class DataTableSpec implements PortObjectSpec {
  public DataTableSpec(DataColumnSpec... columns) {}

  public DataTableSpec(DataTableSpec left, DataTableSpec right) {}

  public int getNumColumns() {
    throw new UnsupportedOperationException();
  }

  public DataColumnSpec getColumnSpec(int index) {
    throw new UnsupportedOperationException();
  }

  public String[] getColumnNames() {
    throw new UnsupportedOperationException();
  }

  @Override
  public JComponent[] getViews() {
    throw new UnsupportedOperationException();
  }
}
