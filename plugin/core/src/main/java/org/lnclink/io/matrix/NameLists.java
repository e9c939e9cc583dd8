package org.lnclink.io.matrix;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.NameShapes;
import org.lnclink.io.table.Numbers;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.InputException;

/**
 * Joins, by position, a matrix or numbered pairs and the lists of names that are shipped beside
 * them.
 */
public final class NameLists {
  private static final String HEADER =
      "line|x|0|(id|no|num|index|names?|symbol|(lnc|mi|circ|nc)?rnas?|diseases?)+";

  private NameLists() {}

  /**
   * One name a line, which may follow its number. A name that is repeated is marked, as in "glioma
   * (2)".
   */
  public static List<String> read(Table list) {
    CellGrid grid = new CellGrid(list);
    List<String> lines =
        new ArrayList<>(
            IntStream.range(0, grid.height())
                .mapToObj(r -> String.join(" ", grid.row(r)).strip())
                .toList());
    // The table's own column name, and then the file's header.
    for (int k = 0; k < 2 && !lines.isEmpty() && Headers.key(lines.get(0)).matches(HEADER); k++) {
      lines.remove(0);
    }
    if (NameShapes.areRunning(lines.stream().map(line -> line.split("[ ,;]")[0]).toList())) {
      lines.replaceAll(line -> line.replaceFirst("^\\d+[ ,;] ?", ""));
    }
    Map<String, Integer> seen = new HashMap<>();
    lines.replaceAll(line -> line.replaceFirst("^([\"'])(.*)\\1$", "$2"));
    lines.replaceAll(
        name -> seen.merge(name, 1, Integer::sum) == 1 ? name : name + " (" + seen.get(name) + ")");
    return lines;
  }

  public static List<String> numbered(Side side, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(k -> side.noun() + " " + k).toList();
  }

  /** The size of a matrix without names, and 0 for any other table. */
  public static int unnamedRows(Table table) {
    LabelledMatrix matrix = new LabelledMatrix(new CellGrid(Delimited.cells(table)));
    return matrix.textColumns().size() < 2
            && lacks(matrix.labels())
            && (!matrix.hasColumnNames() || lacks(matrix.headers()))
        ? matrix.height()
        : 0;
  }

  /** Whether a matrix has not even numbers for names. */
  public static boolean isBare(Table table) {
    LabelledMatrix matrix = new LabelledMatrix(new CellGrid(Delimited.cells(table)));
    return !matrix.hasRowNames() && !matrix.hasColumnNames();
  }

  private static boolean lacks(List<String> names) {
    return names.isEmpty() || NameShapes.areRunning(names);
  }

  /**
   * Two columns of whole numbers, and perhaps a label. Three columns of counts would be mostly
   * zeros.
   */
  public static boolean areNumberedPairs(CellGrid grid) {
    IntPredicate numbers =
        c ->
            grid.share(c, 1, text -> Numbers.parse(text) % 1 == 0) == 1
                && grid.share(c, 0, text -> Numbers.parse(text) > 1) > 0;
    return (grid.width() == 2 || (grid.width() == 3 && grid.share(2, 1, Labels::isBinary) == 1))
        && numbers.test(0)
        && numbers.test(1);
  }

  /** A similarity under these names, unless it has its own. */
  public static Table similarity(Table table, List<String> names) {
    return unnamedRows(table) == 0
        ? table
        : links(table, names, names, Orientation.LNCRNAS_IN_ROWS);
  }

  /**
   * Links under these names, unless they have their own. An empty list numbers its side. The sizes
   * show the orientation.
   */
  public static Table links(
      Table table, List<String> lncrnas, List<String> diseases, Orientation orientation) {
    CellGrid grid = new CellGrid(Delimited.cells(table));
    if (areNumberedPairs(grid)) {
      return pairs(grid, lncrnas, diseases, orientation);
    } else if (unnamedRows(table) == 0) {
      return table;
    }
    LabelledMatrix matrix = new LabelledMatrix(grid);
    boolean upright =
        isUpright(
            table,
            orientation,
            lncrnas,
            diseases,
            matrix.height() + " rows and " + matrix.width() + " columns",
            (rows, columns) ->
                (rows == 0 || rows == matrix.height())
                    && (columns == 0 || columns == matrix.width()));
    Side side = upright ? Side.LNCRNA : Side.DISEASE;
    List<String> rows = upright ? lncrnas : diseases;
    List<String> columns = upright ? diseases : lncrnas;
    return table(
        table,
        side,
        rows.isEmpty() ? numbered(side, matrix.height()) : rows,
        columns.isEmpty() ? numbered(side.other(), matrix.width()) : columns,
        matrix::text);
  }

  private static Table pairs(
      CellGrid grid, List<String> lncrnas, List<String> diseases, Orientation orientation) {
    List<int[]> pairs = new ArrayList<>();
    for (int r = grid.row(0).stream().anyMatch(Numbers::isNumber) ? 0 : 1; r < grid.height(); r++) {
      int[] pair = {0, 0, 1};
      for (int c = 0; c < grid.width(); c++) {
        double value = Labels.parse(grid.text(r, c));
        if (value % 1 != 0 || (c < 2 && value < 0)) {
          throw InputException.of("%s: it is not a whole number from 0.", grid.place(r, c));
        }
        pair[c] = (int) value;
      }
      pairs.add(pair);
    }
    int[] last =
        IntStream.range(0, 2)
            .map(c -> pairs.stream().mapToInt(pair -> pair[c]).max().orElse(0))
            .toArray();
    int first = pairs.stream().anyMatch(pair -> pair[0] == 0 || pair[1] == 0) ? 0 : 1;
    // One list must be used to its end, or the numbers could as well start at 0.
    boolean upright =
        isUpright(
            grid.table(),
            orientation,
            lncrnas,
            diseases,
            "numbers from " + first + " to " + last[0] + " and " + last[1],
            (left, right) -> Math.min(left - last[0], right - last[1]) == 1 - first);
    Set<List<Integer>> links =
        pairs.stream()
            .filter(pair -> pair[2] > 0)
            .map(pair -> List.of(pair[0] - first, pair[1] - first))
            .collect(Collectors.toSet());
    return table(
        grid.table(),
        upright ? Side.LNCRNA : Side.DISEASE,
        upright ? lncrnas : diseases,
        upright ? diseases : lncrnas,
        (r, c) -> links.contains(List.of(r, c)) ? "1" : "0");
  }

  private static boolean isUpright(
      Table table,
      Orientation orientation,
      List<String> lncrnas,
      List<String> diseases,
      String shape,
      BiPredicate<Integer, Integer> fits) {
    boolean upright =
        orientation != Orientation.DISEASES_IN_ROWS && fits.test(lncrnas.size(), diseases.size());
    if (!upright
        && (orientation == Orientation.LNCRNAS_IN_ROWS
            || !fits.test(diseases.size(), lncrnas.size()))) {
      throw InputException.of(
          "%s: it has %s, which do not fit %s names.",
          table.name(),
          shape,
          Stream.of(lncrnas, diseases)
              .filter(list -> !list.isEmpty())
              .map(list -> Integer.toString(list.size()))
              .distinct()
              .collect(Collectors.joining(" and ")));
    }
    return upright;
  }

  private static Table table(
      Table from,
      Side side,
      List<String> rows,
      List<String> columns,
      BiFunction<Integer, Integer, String> cell) {
    Table.Builder table = ToTable.matrix(side, Names.of(rows), Names.of(columns), Table.Type.TEXT);
    for (int r = 0; r < rows.size(); r++) {
      table.cell(rows.get(r));
      for (int c = 0; c < columns.size(); c++) {
        table.cell(cell.apply(r, c));
      }
    }
    return table.build().named(from.name());
  }
}
