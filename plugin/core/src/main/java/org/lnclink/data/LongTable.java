package org.lnclink.data;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * A table that may not fit in memory. Its rows are made when they are asked for.
 *
 * @param writer adds the cells of the row with a number
 */
public record LongTable(
    List<Table.Column> columns, int size, ObjIntConsumer<Table.Builder> writer) {
  private static final int CELLS_AT_ONCE = 1 << 17;

  /** The rows in order, as tables of about a megabyte. There is always at least one. */
  public Iterable<Table> parts() {
    int rows = Math.max(1, CELLS_AT_ONCE / columns.size());
    return () ->
        IntStream.rangeClosed(0, Math.max(0, size - 1) / rows)
            .mapToObj(part -> rows(part * rows, Math.min(size, (part + 1) * rows)))
            .iterator();
  }

  private Table rows(int from, int to) {
    Table.Builder table = Table.builder(columns);
    for (int row = from; row < to; row++) {
      writer.accept(table, row);
    }
    return table.build();
  }
}
