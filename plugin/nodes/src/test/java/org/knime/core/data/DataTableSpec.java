package org.knime.core.data;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.knime.core.node.port.PortObjectSpec;

/** Test double. As in KNIME, two columns cannot share a name. */
public record DataTableSpec(List<DataColumnSpec> columns) implements PortObjectSpec {
  public DataTableSpec {
    if (columns.stream().map(DataColumnSpec::getName).distinct().count() < columns.size()) {
      throw new IllegalArgumentException("A column name is repeated: " + columns);
    }
  }

  public DataTableSpec(DataColumnSpec... columns) {
    this(List.of(columns));
  }

  public DataTableSpec(DataTableSpec left, DataTableSpec right) {
    this(Stream.concat(left.columns.stream(), right.columns.stream()).toList());
  }

  public int getNumColumns() {
    return columns.size();
  }

  public DataColumnSpec getColumnSpec(int index) {
    return columns.get(index);
  }

  public String[] getColumnNames() {
    return columns.stream().map(DataColumnSpec::getName).toArray(String[]::new);
  }

  @Override
  public JComponent[] getViews() {
    return new JComponent[0];
  }
}
