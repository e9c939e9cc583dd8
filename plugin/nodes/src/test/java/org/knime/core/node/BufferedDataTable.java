package org.knime.core.node;

import java.util.Iterator;
import java.util.List;
import javax.swing.JComponent;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.node.port.PortObject;

/** Test double. */
public record BufferedDataTable(DataTableSpec getSpec, List<DataRow> rows, boolean hasDomain)
    implements PortObject {
  public CloseableRowIterator iterator() {
    Iterator<DataRow> each = rows.iterator();
    return new CloseableRowIterator() {
      @Override
      public boolean hasNext() {
        return each.hasNext();
      }

      @Override
      public DataRow next() {
        return each.next();
      }

      @Override
      public void close() {}
    };
  }

  public long size() {
    return rows.size();
  }

  @Override
  public String getSummary() {
    return size() + " rows";
  }

  @Override
  public JComponent[] getViews() {
    return new JComponent[0];
  }
}
