package org.lnclink.data;

import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Names;

/** Cuts and joins the tables that pass through a loop. */
public final class Tables {
  private Tables() {}

  /** A cell's text, or empty text where the table has no such column. */
  public static String text(Table table, int row, int column) {
    return column == Names.ABSENT ? "" : table.text(row, column).strip();
  }

  /** Adds these rows of a table, taking each of the columns by its name. */
  public static void copy(
      Table from, IntStream rows, List<Table.Column> columns, Table.Builder to) {
    int[] source = columns.stream().mapToInt(column -> from.require(column.name())).toArray();
    rows.forEachOrdered(
        row -> {
          for (int c = 0; c < source.length; c++) {
            if (columns.get(c).type() == Table.Type.TEXT) {
              to.cell(from.text(row, source[c]));
            } else {
              to.cell(from.number(row, source[c]));
            }
          }
        });
  }

  public static Table select(Table table, List<Integer> rows) {
    Table.Builder selected = Table.builder(table.columns());
    copy(table, rows.stream().mapToInt(row -> row), table.columns(), selected);
    return selected.build().named(table.name());
  }

  public static Table concatenate(List<Table.Column> columns, List<Table> tables) {
    Table.Builder all = Table.builder(columns);
    tables.forEach(table -> copy(table, IntStream.range(0, table.size()), columns, all));
    return all.build();
  }

  /** The table's last columns, as many as these and under their names. */
  public static Table lastColumns(Table table, List<Table.Column> columns) {
    Table.Builder renamed = Table.builder(columns);
    copy(
        table,
        IntStream.range(0, table.size()),
        table.columns().subList(table.columns().size() - columns.size(), table.columns().size()),
        renamed);
    return renamed.build();
  }

  /**
   * Whether KNIME's RowIDs arrive as a first column shows only on execution, so no output keeps it.
   */
  public static List<Table.Column> withoutRowIds(List<Table.Column> columns) {
    return columns.stream().dropWhile(Table.Column.text("RowID")::equals).toList();
  }
}
