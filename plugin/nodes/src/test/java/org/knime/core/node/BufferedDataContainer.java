package org.knime.core.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.DataContainerSettings;

/** Test double. As in KNIME, it has a table only once it is closed. */
public class BufferedDataContainer {
  private final DataTableSpec spec;
  private final DataContainerSettings settings;
  private final List<DataRow> rows = new ArrayList<>();
  private BufferedDataTable table;

  BufferedDataContainer(DataTableSpec spec, DataContainerSettings settings) {
    this.spec = spec;
    this.settings = settings;
  }

  public void addRowToTable(DataRow row) {
    rows.add(row);
  }

  public void close() {
    table = new BufferedDataTable(spec, List.copyOf(rows), settings.updatesDomain());
  }

  public BufferedDataTable getTable() {
    return Objects.requireNonNull(table, "The container is open.");
  }
}
