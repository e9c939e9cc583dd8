package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lnclink.runtime.Words;

/** What table.html shows: nothing, where there are no rows. */
record PageTable(List<Cell> headers, List<List<Cell>> rows) {
  /**
   * @param note smaller text under it
   * @param style the classes of page.css that it has
   */
  record Cell(String text, String note, String style) {
    static Cell of(String text) {
      return new Cell(text, "", "");
    }

    static Cell number(String format, Object... arguments) {
      return new Cell(Words.format(format, arguments), "", "number");
    }
  }

  /** Each header is aligned as its column's first cell. */
  static PageTable of(List<String> headers, List<List<Cell>> rows) {
    List<Cell> cells = new ArrayList<>();
    for (int c = 0; c < headers.size(); c++) {
      boolean number = !rows.isEmpty() && rows.get(0).get(c).style().contains("number");
      cells.add(new Cell(headers.get(c), "", number ? "number" : ""));
    }
    return new PageTable(cells, rows);
  }

  static PageTable pairs(String header, Map<String, String> values) {
    return of(
        List.of(header, "Value"),
        values.entrySet().stream()
            .map(
                entry ->
                    List.of(
                        Cell.of(entry.getKey()),
                        Cell.of(entry.getValue().isEmpty() ? "–" : entry.getValue())))
            .toList());
  }

  boolean hasRows() {
    return !rows.isEmpty();
  }
}
