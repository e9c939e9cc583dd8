package org.lnclink.nodes.adapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnProperties;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.IntValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.lnclink.data.LongTable;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.nodes.stage.Input;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Converts between KNIME's tables and core's, with their column properties. */
final class KnimeTables {
  /** KNIME's own RowIDs, with whatever Concatenate, Joiner or Loop End appended. */
  private static final Pattern AUTOMATIC_ROW_ID = Pattern.compile("Row\\d+([_#].*)?");

  /** Names repeat down a column, so this many distinct texts are each held once. */
  private static final int SHARED_TEXTS = 1 << 16;

  private static final int LONG_TEXT = 10_000;

  private KnimeTables() {}

  static List<Column> columns(DataTableSpec spec) {
    List<Column> columns = new ArrayList<>();
    for (int c = 0; c < spec.getNumColumns(); c++) {
      DataColumnSpec column = spec.getColumnSpec(c);
      Map<String, String> properties = new TreeMap<>();
      for (String key : Collections.list(column.getProperties().properties())) {
        properties.put(key, column.getProperties().getProperty(key));
      }
      columns.add(new Column(column.getName(), type(column.getType()), properties));
    }
    return columns;
  }

  /** A long can exceed what a double holds, so it is read as text, as from a file. */
  private static Table.Type type(DataType type) {
    if (type.isCompatible(IntValue.class)) {
      return Table.Type.INTEGER;
    }
    return type.isCompatible(DoubleValue.class) && !type.isCompatible(LongValue.class)
        ? Table.Type.NUMBER
        : Table.Type.TEXT;
  }

  /** KNIME needs names that differ, and are not blank; a clash gets its usual " (#1)". */
  static DataTableSpec spec(List<Column> columns) {
    Set<String> taken = new HashSet<>();
    DataColumnSpec[] specs = new DataColumnSpec[columns.size()];
    for (int c = 0; c < specs.length; c++) {
      Column column = columns.get(c);
      String wanted = column.name().isBlank() ? "column" : column.name().strip();
      String name = wanted;
      for (int clash = 1; !taken.add(name); clash++) {
        name = wanted + " (#" + clash + ")";
      }
      DataColumnSpecCreator creator = new DataColumnSpecCreator(name, type(column.type()));
      creator.setProperties(new DataColumnProperties(column.properties()));
      specs[c] = creator.createSpec();
    }
    return new DataTableSpec(specs);
  }

  private static DataType type(Table.Type type) {
    return switch (type) {
      case TEXT -> StringCell.TYPE;
      case INTEGER -> IntCell.TYPE;
      case NUMBER -> DoubleCell.TYPE;
    };
  }

  static Table read(BufferedDataTable table, boolean rowIds, Progress progress) {
    return read(table, rowIds, column -> false, progress);
  }

  /** The first rows, with about this many cells. */
  static Table top(BufferedDataTable table, Input<?> input, int cells) {
    long rows = Math.min(table.size(), cells / (1L + table.getSpec().getNumColumns()));
    return read(table, input.rowIds(), input.skipped(), rows, Progress.NONE);
  }

  /** With {@code rowIds}, RowIDs that a reader took from the file become a first column. */
  static Table read(
      BufferedDataTable table, boolean rowIds, Predicate<Column> skipped, Progress progress) {
    return read(table, rowIds, skipped, table.size(), progress);
  }

  private static Table read(
      BufferedDataTable table,
      boolean rowIds,
      Predicate<Column> skipped,
      long size,
      Progress progress) {
    List<Column> given = columns(table.getSpec());
    int[] places =
        IntStream.range(0, given.size()).filter(c -> !skipped.test(given.get(c))).toArray();
    List<Column> columns = Arrays.stream(places).mapToObj(given::get).toList();
    Memory.require("Reading the table", size * columns.size() * Double.BYTES);
    boolean named = rowIds && hasOwnRowIds(table);
    List<Column> all = new ArrayList<>(columns);
    if (named) {
      all.add(0, Column.text("RowID"));
    }
    Table.Builder builder = Table.builder(all);
    Map<String, String> texts = new HashMap<>();
    try (CloseableRowIterator rows = table.iterator()) {
      for (long read = 0; read < size; read++) {
        progress.check();
        DataRow row = rows.next();
        if (named) {
          builder.cell(row.getKey().getString());
        }
        for (int c = 0; c < columns.size(); c++) {
          DataCell cell = row.getCell(places[c]);
          if (columns.get(c).type() == Table.Type.TEXT) {
            builder.cell(cell.isMissing() ? "" : shared(cell.toString(), texts));
          } else {
            builder.cell(cell.isMissing() ? Double.NaN : ((DoubleValue) cell).getDoubleValue());
          }
        }
      }
    }
    return builder.build();
  }

  private static String shared(String text, Map<String, String> texts) {
    return texts.size() < SHARED_TEXTS
        ? texts.computeIfAbsent(text, first -> first)
        : texts.getOrDefault(text, text);
  }

  private static boolean hasOwnRowIds(BufferedDataTable table) {
    try (CloseableRowIterator rows = table.iterator()) {
      return rows.hasNext()
          && !AUTOMATIC_ROW_ID.matcher(rows.next().getKey().getString()).matches();
    }
  }

  static BufferedDataTable write(Table table, ExecutionContext context) {
    return write(table, row -> RowKey.createRowKey((long) row), context);
  }

  static BufferedDataTable write(LongTable table, ExecutionContext context) {
    Progress progress = new MonitorProgress(context);
    return write(
        table.columns(),
        table.parts(),
        true,
        row -> {
          progress.show((double) row / table.size(), "Writing the rows");
          return RowKey.createRowKey((long) row);
        },
        context);
  }

  /** The left table, untouched, with these columns after its own. */
  static BufferedDataTable append(BufferedDataTable left, Table right, ExecutionContext context)
      throws CanceledExecutionException {
    try (CloseableRowIterator rows = left.iterator()) {
      BufferedDataTable keyed = write(right, row -> rows.next().getKey(), context);
      return context.createJoinedTable(left, keyed, context.createSilentSubProgress(0));
    }
  }

  private static BufferedDataTable write(
      Table table, IntFunction<RowKey> distinctKeys, ExecutionContext context) {
    return write(table.columns(), List.of(table), !isDocument(table), distinctKeys, context);
  }

  private static BufferedDataTable write(
      List<Column> columns,
      Iterable<Table> parts,
      boolean domains,
      IntFunction<RowKey> distinctKeys,
      ExecutionContext context) {
    Progress progress = new MonitorProgress(context);
    BufferedDataContainer container =
        context.createDataContainer(
            spec(columns),
            DataContainerSettings.builder()
                .withCheckDuplicateRowKeys(false)
                .withDomainUpdate(domains)
                .build());
    try {
      int written = 0;
      for (Table part : parts) {
        for (int row = 0; row < part.size(); row++) {
          progress.check();
          DataCell[] cells = new DataCell[columns.size()];
          for (int c = 0; c < cells.length; c++) {
            cells[c] = cell(part, row, c);
          }
          container.addRowToTable(new DefaultRow(distinctKeys.apply(written++), cells));
        }
      }
    } finally {
      container.close();
    }
    return container.getTable();
  }

  /** A column's domain lists its texts, and would hold a second copy of a whole report. */
  private static boolean isDocument(Table table) {
    return table.size() == 1
        && table.columns().size() == 1
        && table.text(0, 0).length() > LONG_TEXT;
  }

  private static DataCell cell(Table table, int row, int column) {
    if (table.isMissing(row, column)) {
      return DataType.getMissingCell();
    }
    return switch (table.columns().get(column).type()) {
      case TEXT -> new StringCell(table.text(row, column));
      case INTEGER -> new IntCell((int) table.number(row, column));
      case NUMBER -> new DoubleCell(table.number(row, column));
    };
  }
}
