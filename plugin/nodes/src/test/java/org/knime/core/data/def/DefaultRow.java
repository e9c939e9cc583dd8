package org.knime.core.data.def;

import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;

/** Test double. */
public record DefaultRow(RowKey getKey, List<DataCell> cells) implements DataRow {
  public DefaultRow(RowKey key, DataCell... cells) {
    this(key, List.of(cells));
  }

  @Override
  public DataCell getCell(int index) {
    return cells.get(index);
  }
}
