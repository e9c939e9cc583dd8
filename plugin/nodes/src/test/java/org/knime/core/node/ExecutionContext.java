package org.knime.core.node;

import java.util.ArrayList;
import java.util.List;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;

/** Test double. As in KNIME, joined tables must have the same RowIDs. */
public class ExecutionContext extends ExecutionMonitor {
  public BufferedDataContainer createDataContainer(
      DataTableSpec spec, DataContainerSettings settings) {
    return new BufferedDataContainer(spec, settings);
  }

  public BufferedDataTable createJoinedTable(
      BufferedDataTable left, BufferedDataTable right, ExecutionMonitor monitor)
      throws CanceledExecutionException {
    if (!keys(left).equals(keys(right))) {
      throw new IllegalArgumentException("The RowIDs differ.");
    }
    List<DataRow> rows = new ArrayList<>();
    for (int row = 0; row < left.size(); row++) {
      List<DataCell> cells = new ArrayList<>(((DefaultRow) left.rows().get(row)).cells());
      cells.addAll(((DefaultRow) right.rows().get(row)).cells());
      rows.add(new DefaultRow(left.rows().get(row).getKey(), cells));
    }
    return new BufferedDataTable(new DataTableSpec(left.getSpec(), right.getSpec()), rows, true);
  }

  @Override
  public ExecutionMonitor createSilentSubProgress(double share) {
    return this;
  }

  private static List<RowKey> keys(BufferedDataTable table) {
    return table.rows().stream().map(DataRow::getKey).toList();
  }
}
