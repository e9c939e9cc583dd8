package org.lnclink.io.matrix;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.NameShapes;
import org.lnclink.io.table.Numbers;
import org.lnclink.runtime.InputException;

/** Where in a grid a matrix of numbers stands, and where its names do, if it has them. */
public final class LabelledMatrix {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(entrez|ncbi)?(gene)?(id|index|length|start|end|chr(omosome)?|degree)|entrez|level0|unnamed\\d*");

  private final CellGrid grid;
  private final List<Integer> textColumns = new ArrayList<>();
  private final List<Integer> columns = new ArrayList<>();
  private final int header;
  private final int nameColumn;
  private final int[] rows;

  public LabelledMatrix(CellGrid grid) {
    this.grid = grid;
    int fullest = fullestRow(grid);
    for (int c = 0; c < grid.width(); c++) {
      List<String> values = grid.sample(c, Math.min(fullest + 1, grid.height() - 1));
      (CellGrid.share(values, text -> !isValue(text)) > 0.5 ? textColumns : columns).add(c);
    }
    header = isHeader(fullest) ? fullest : Names.ABSENT;
    int top = header != Names.ABSENT ? header + 1 : firstRowOfValues(fullest);
    int bottom = grid.height();
    if (textColumns.isEmpty() && columns.size() > 2 && holdsIds(top)) {
      textColumns.add(columns.remove(0));
    }
    nameColumn = textColumns.isEmpty() ? Names.ABSENT : textColumns.get(0);
    if (hasRowNames() && CellGrid.isTotal(grid.text(bottom - 1, nameColumn))) {
      bottom--;
    }
    if (hasColumnNames()) {
      // A running index before the names, as pandas writes it, and a column of sums.
      columns.removeIf(c -> c < nameColumn && grid.text(header, c).isEmpty());
      columns.removeIf(c -> CellGrid.isTotal(grid.text(header, c)));
    }
    rows = IntStream.range(top, bottom).toArray();
  }

  /** The first row that is as full as the table's rows are, but for the header of an index. */
  private static int fullestRow(CellGrid grid) {
    int most = IntStream.range(0, grid.head()).map(grid::filled).max().orElseThrow();
    int row = 0;
    while (grid.filled(row) < most - (most > 3 || grid.text(row, 0).isEmpty() ? 1 : 0)) {
      row++;
    }
    return row;
  }

  private static boolean isValue(String text) {
    return !Double.isNaN(Labels.parse(text)) && !(text.length() == 1 && text.charAt(0) >= 'a');
  }

  private boolean isHeader(int row) {
    List<String> cells = cells(row);
    if (CellGrid.share(cells, text -> !CellGrid.isMissing(text) && !isValue(text)) >= 0.5) {
      return true;
    }
    List<String> ids = cells.subList(Math.min(1, cells.size()), cells.size());
    return areIds(ids)
        || NameShapes.areRunning(cells)
        || (grid.text(row, 0).isEmpty() && !textColumns.isEmpty());
  }

  private int firstRowOfValues(int fullest) {
    return IntStream.range(0, fullest)
        .filter(r -> CellGrid.share(cells(r), LabelledMatrix::isValue) > 0.5)
        .findFirst()
        .orElse(fullest);
  }

  private List<String> cells(int gridRow) {
    return columns.stream().map(c -> grid.text(gridRow, c)).toList();
  }

  private boolean holdsIds(int top) {
    return (hasColumnNames() && grid.text(header, 0).isEmpty()) || areIds(grid.cells(0, top));
  }

  /** Whether these are whole numbers that serve as names. */
  private static boolean areIds(List<String> cells) {
    return cells.size() > 2
        && new HashSet<>(cells).size() == cells.size()
        && cells.stream().allMatch(text -> text.matches("\\d+"));
  }

  /** Whether a column of the matrix holds nothing but yes and no, going by its first cells. */
  public boolean isBinary(int column) {
    return IntStream.range(0, Math.min(height(), 100))
        .mapToObj(r -> text(r, column))
        .allMatch(text -> CellGrid.isMissing(text) || Labels.isBinary(text));
  }

  /**
   * Leaves out the ids, lengths and positions that stand beside a matrix of links, and returns
   * their headers.
   */
  public List<String> dropAnnotations() {
    boolean binary = 2 * IntStream.range(0, width()).filter(this::isBinary).count() >= width();
    List<Integer> found = new ArrayList<>();
    for (int c = 0; c < width() && hasColumnNames(); c++) {
      String key = Headers.key(headerOf(columns.get(c)));
      boolean large =
          height() > 2
              && grid.share(columns.get(c), rows[0], text -> Numbers.parse(text) > 1) > 0.9;
      if (ANNOTATION.matcher(key).matches()
          || (key.isEmpty() && !isBinary(c))
          || (binary && large)) {
        found.add(columns.get(c));
      }
    }
    columns.removeAll(found);
    return found.stream()
        .map(c -> headerOf(c).isEmpty() ? Integer.toString(grid.columnNumber(c)) : headerOf(c))
        .toList();
  }

  /** The columns that hold text. The first has the row names. */
  public List<Integer> textColumns() {
    return textColumns;
  }

  public boolean hasRowNames() {
    return nameColumn != Names.ABSENT;
  }

  public boolean hasColumnNames() {
    return header != Names.ABSENT;
  }

  public int height() {
    return rows.length;
  }

  public int width() {
    return columns.size();
  }

  /** The header of a column of the grid, or empty text. */
  public String headerOf(int gridColumn) {
    return hasColumnNames() && gridColumn != Names.ABSENT ? grid.text(header, gridColumn) : "";
  }

  /** The rows' names as they stand, or none. */
  public List<String> labels() {
    return hasRowNames() && height() > 0
        ? grid.cells(nameColumn, rows[0]).subList(0, height())
        : List.of();
  }

  /** The headers as they stand, which may be empty or repeated. */
  public List<String> headers() {
    return columns.stream().map(this::headerOf).toList();
  }

  public String corner() {
    return headerOf(nameColumn);
  }

  /** A row's cell in one of the {@link #textColumns}. */
  String label(int row, int gridColumn) {
    return grid.text(rows[row], gridColumn);
  }

  /** None where the rows have no names. */
  public List<String> rowNames() {
    return distinct(labels(), r -> grid.place(rows[r]));
  }

  public List<String> columnNames() {
    return distinct(
        hasColumnNames() ? headers() : List.of(), c -> grid.place(header, columns.get(c)));
  }

  private static List<String> distinct(List<String> names, IntFunction<String> place) {
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).isEmpty()) {
        throw InputException.of("%s: a name is missing.", place.apply(i));
      } else if (!seen.add(names.get(i))) {
        throw InputException.of(
            "%s: the name \"%s\" is repeated. Merge or rename the two.",
            place.apply(i), names.get(i));
      }
    }
    return names;
  }

  public String text(int row, int column) {
    return grid.text(rows[row], columns.get(column));
  }

  /** The cell's number, or NaN. */
  public double number(int row, int column) {
    return grid.number(rows[row], columns.get(column));
  }

  /** The cell's number, which must be there and fit single precision. */
  float requireNumber(int row, int column) {
    float value = (float) number(row, column);
    if (!Float.isFinite(value)) {
      throw fault(row, column, "is not a finite number");
    }
    return value;
  }

  public InputException fault(int row, int column, String cause) {
    String text = text(row, column);
    return InputException.of(
        "%s: %s %s.",
        grid.place(rows[row], columns.get(column)),
        text.isEmpty() ? "an empty cell" : '"' + text + '"',
        cause);
  }
}
