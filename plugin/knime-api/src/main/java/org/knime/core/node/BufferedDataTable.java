package org.knime.core.node;

import javax.swing.JComponent;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;

public final class BufferedDataTable implements PortObject {
  public static final PortType TYPE = null;

  private BufferedDataTable() {}

  public CloseableRowIterator iterator() {
    throw new UnsupportedOperationException();
  }

  public long size() {
    throw new UnsupportedOperationException();
  }

  @Override
  public DataTableSpec getSpec() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getSummary() {
    throw new UnsupportedOperationException();
  }

  @Override
  public JComponent[] getViews() {
    throw new UnsupportedOperationException();
  }
}
