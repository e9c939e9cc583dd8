package org.lnclink.io.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.runtime.InputException;

/** Finds a table's real header, which titles may have pushed down. */
public final class Headers {
  private Headers() {}

  /**
   * The table below the row that holds these headers, with no empty rows and clean cells: NA is
   * empty, and 1.0 is 1 in a column of numbers. Each header may list other spellings, as in {@code
   * "symbol|gene"}; its column gets the first. One that ends in {@code ?} may be absent.
   */
  public static Table find(Table table, String... headers) {
    return find(table, false, headers);
  }

  /** The same, but a table of two columns without such a header has the first two, in order. */
  public static Table findOrAssume(Table table, String... headers) {
    return find(table, true, headers);
  }

  private static Table find(Table table, boolean assume, String... headers) {
    List<List<String>> wanted = new ArrayList<>();
    List<List<String>> required = new ArrayList<>();
    for (String header : headers) {
      List<String> spellings = Arrays.asList(header.replace("?", "").split("\\|"));
      wanted.add(spellings);
      if (!header.endsWith("?")) {
        required.add(spellings);
      }
    }
    if (table.size() == 0
        && required.stream().allMatch(names -> table.indexOf(names.get(0)) != Names.ABSENT)) {
      return table;
    }
    CellGrid grid = new CellGrid(table);
    int top = row(grid, cells -> required.stream().allMatch(names -> has(cells, names)));
    if (top == Names.ABSENT && assume && grid.width() == 2) {
      return below(grid, -1, List.of(wanted.get(0).get(0), wanted.get(1).get(0)));
    } else if (top == Names.ABSENT) {
      List<String> first = grid.row(Math.max(0, row(grid, cells -> !cells.contains(""))));
      List<String> lacking =
          required.stream().filter(names -> !has(first, names)).findFirst().orElseThrow();
      throw InputException.of(
          "%s: there is no column \"%s\". Its header is: %s.",
          table.name(), lacking.get(0), preview(first));
    }
    List<String> names = new ArrayList<>(grid.row(top));
    for (List<String> spellings : wanted) {
      int column = column(grid.row(top), spellings);
      if (column != Names.ABSENT) {
        names.set(column, spellings.get(0));
      }
    }
    return below(grid, top, names);
  }

  private static Table below(CellGrid grid, int top, List<String> names) {
    List<Table.Column> columns = new ArrayList<>();
    for (int c = 0; c < grid.width(); c++) {
      Table.Column column = grid.column(c);
      columns.add(new Table.Column(names.get(c), column.type(), column.properties()));
    }
    boolean[] numeric = new boolean[grid.width()];
    for (int c = 0; c < numeric.length; c++) {
      numeric[c] = grid.share(c, top + 1, Numbers::isNumber) == 1;
    }
    Table.Builder body = Table.builder(columns);
    for (int r = top + 1; r < grid.height(); r++) {
      for (int c = 0; c < grid.width(); c++) {
        if (columns.get(c).type() == Table.Type.TEXT) {
          String text = grid.text(r, c);
          body.cell(CellGrid.isMissing(text) ? "" : numeric[c] ? Numbers.plain(text) : text);
        } else {
          body.cell(grid.number(r, c));
        }
      }
    }
    return body.build().readFrom(grid.table().source());
  }

  /** The first row near the top whose cells pass the test, or ABSENT. */
  public static int row(CellGrid grid, Predicate<List<String>> isHeader) {
    return IntStream.range(0, grid.head())
        .filter(r -> isHeader.test(grid.row(r)))
        .findFirst()
        .orElse(Names.ABSENT);
  }

  public static boolean has(List<String> cells, List<String> spellings) {
    return column(cells, spellings) != Names.ABSENT;
  }

  /** The cell with the earliest of these spellings, or ABSENT. */
  public static int column(List<String> cells, List<String> spellings) {
    List<String> keys = cells.stream().map(Headers::key).toList();
    return spellings.stream()
        .mapToInt(spelling -> keys.indexOf(key(spelling)))
        .filter(column -> column >= 0)
        .findFirst()
        .orElse(Names.ABSENT);
  }

  /** A header's letters and digits, in lower case. */
  public static String key(String header) {
    StringBuilder key = new StringBuilder();
    header.codePoints().filter(Character::isLetterOrDigit).forEach(key::appendCodePoint);
    return key.toString().toLowerCase(Locale.ROOT);
  }

  /** The first cells of a row, for a message. */
  public static String preview(List<String> cells) {
    String text = String.join(", ", cells);
    return text.length() > 120 ? text.substring(0, 120) + "…" : text;
  }
}
