package org.lnclink.io.biology;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;

/** The rows under a header, which titles may have pushed down. */
record HeadedGrid(CellGrid grid, int top, List<String> header) {
  /** Takes the first row with one of these headers, or else the first that is about full. */
  static HeadedGrid of(Table table, String headers) {
    CellGrid grid = new CellGrid(table);
    List<String> spellings = GeneColumns.spellings(headers);
    int top = Headers.row(grid, cells -> Headers.has(cells, spellings));
    if (top == Names.ABSENT) {
      top = Math.max(0, Headers.row(grid, cells -> !cells.subList(1, cells.size()).contains("")));
    }
    return new HeadedGrid(grid, top, grid.row(top));
  }

  int column(String chosen, String spellings) {
    return GeneColumns.find(header, chosen, spellings, grid.table());
  }

  /** The headers of those of these columns that are there. */
  Map<String, String> headers(Map<String, Integer> columns) {
    return columns.entrySet().stream()
        .filter(column -> column.getValue() != Names.ABSENT)
        .collect(
            Collectors.toMap(
                Map.Entry::getKey,
                column ->
                    StringUtils.defaultIfEmpty(
                        header.get(column.getValue()), "column " + (column.getValue() + 1))));
  }

  /** The rows of data. A header may be repeated, where files were joined. */
  int[] rows() {
    return IntStream.range(top + 1, grid.height())
        .filter(
            r ->
                !grid.isCommentedOut(r)
                    && !(grid.text(r, 0).equals(header.get(0)) && grid.row(r).equals(header)))
        .toArray();
  }

  /** A cell's text: empty where it is missing, or where the column is ABSENT. */
  String text(int row, int column) {
    String text = column == Names.ABSENT ? "" : grid.text(row, column);
    return CellGrid.isMissing(text) ? "" : text;
  }

  /** Where a table has a species column and human rows, only those are taken. */
  int[] humanRows() {
    int species = column("", "species|organism|specise");
    int[] rows = rows();
    int[] human =
        IntStream.of(rows)
            .filter(
                r -> Strings.CI.equalsAny(text(r, species), "homo sapiens", "human", "hsa", "9606"))
            .toArray();
    return human.length > 0 ? human : rows;
  }

  InputException lacking(String what, String setting) {
    return InputException.of(
        "%s: no column of %s was recognised. Name it in the setting %s. The header is: %s.",
        grid.table().name(), what, setting, Headers.preview(header));
  }
}
