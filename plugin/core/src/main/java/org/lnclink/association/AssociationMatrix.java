package org.lnclink.association;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.LabelledMatrix;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.NameShapes;
import org.lnclink.io.table.Numbers;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Reads a matrix of lncRNAs and diseases, either way round. */
final class AssociationMatrix {
  private AssociationMatrix() {}

  /** Returns false, and reads nothing, where the grid is no matrix. */
  static boolean read(CellGrid grid, Layout layout, Associations into, Progress progress) {
    LabelledMatrix matrix = new LabelledMatrix(grid);
    if (!isMatrix(matrix)) {
      return false;
    }
    if (!matrix.hasRowNames()
        && matrix.hasColumnNames()
        && Headers.has(matrix.columnNames().subList(0, 1), Role.LNCRNA.headers())) {
      throw InputException.of("%s: the column of the rows' names is empty.", into.name);
    }
    List<String> rows = matrix.hasRowNames() ? matrix.rowNames() : List.of();
    List<String> columns = matrix.hasColumnNames() ? matrix.columnNames() : List.of();
    if (rows.size() > 1
        && new HashSet<>(rows).equals(new HashSet<>(columns))
        && !isNumbered(rows)) {
      throw InputException.of(
          "%s: its rows and columns have the same names, so it is a similarity and not a matrix of"
              + " lncRNAs and diseases.",
          into.name);
    }
    boolean upright = isUpright(matrix, rows, columns, layout, into);
    Side rowSide = upright ? Side.LNCRNA : Side.DISEASE;
    rows = rows.isEmpty() ? numbered(rowSide, matrix.height(), into) : rows;
    columns = columns.isEmpty() ? numbered(rowSide.other(), matrix.width(), into) : columns;
    into.matrixNames(rowSide).addAll(rows);
    into.matrixNames(rowSide.other()).addAll(columns);
    for (int r = 0; r < rows.size(); r++) {
      progress.check();
      for (int c = 0; c < columns.size(); c++) {
        if (isLink(matrix, r, c)) {
          into.rows.add(
              upright
                  ? Association.of(rows.get(r), columns.get(c))
                  : Association.of(columns.get(c), rows.get(r)));
        }
      }
    }
    if (into.rows.size() == (long) rows.size() * columns.size() && !isBinary(matrix, 0)) {
      throw InputException.of(
          "%s: it has one column of names and no zeros, so it is neither pairs nor a matrix of associations.",
          into.name);
    }
    matrix.textColumns().stream()
        .skip(1)
        .map(
            c ->
                into.name
                    + ": the column \""
                    + matrix.headerOf(c)
                    + "\" holds text and is left out.")
        .forEach(into.warnings::add);
    into.facts.put("layout", "matrix: " + rowSide.noun() + "s in rows");
    return true;
  }

  private static boolean isMatrix(LabelledMatrix matrix) {
    int texts = matrix.textColumns().size();
    if (matrix.height() == 0 || matrix.width() == 0) {
      return false;
    }
    long binary = IntStream.range(0, matrix.width()).filter(c -> isBinary(matrix, c)).count();
    // Pairs may have a label and other numbers beside them, or be numbers themselves.
    return texts > 1
        ? binary > 1 && binary > matrix.width() / 2
        : binary == matrix.width()
            || matrix.width() + texts > 3
            || binary > 1
            || (matrix.hasColumnNames()
                && matrix.width() > 1
                && NameShapes.lean(matrix.columnNames()) > 0.4);
  }

  private static boolean isBinary(LabelledMatrix matrix, int column) {
    return IntStream.range(0, Math.min(matrix.height(), 100))
        .mapToObj(r -> matrix.text(r, column))
        .allMatch(
            text -> CellGrid.isMissing(text) || Labels.parse(text) == 0 || Labels.parse(text) == 1);
  }

  private static boolean isNumbered(List<String> names) {
    return names.stream().allMatch(Numbers::isNumber);
  }

  private static boolean isUpright(
      LabelledMatrix matrix,
      List<String> rows,
      List<String> columns,
      Layout layout,
      Associations into) {
    Orientation orientation = layout.orientation();
    if (orientation == Orientation.AUTO && !(isNumbered(rows) && isNumbered(columns))) {
      orientation = NameShapes.orientation(rows, columns);
    }
    if (orientation != Orientation.AUTO) {
      return orientation == Orientation.LNCRNAS_IN_ROWS;
    }
    List<String> corner = List.of(matrix.corner().split("[/\\\\]", 2)[0]);
    if (Headers.has(corner, Role.DISEASE.headers())) {
      return false;
    } else if (!Headers.key(corner.get(0)).matches(".*(rna|gene).*")) {
      into.warnings.add(
          into.name
              + ": nothing shows which side has the lncRNAs, so the rows are taken"
              + " ("
              + layout.key("orientation")
              + ").");
    }
    return true;
  }

  private static List<String> numbered(Side side, int count, Associations into) {
    into.warnings.add(
        into.name + ": its " + side.noun() + "s have no names, so they are numbered.");
    into.unnamed = true;
    return IntStream.rangeClosed(1, count).mapToObj(k -> side.noun() + " " + k).toList();
  }

  /** A count of papers is a link, and an empty cell is none, as pivot tables write them. */
  private static boolean isLink(LabelledMatrix matrix, int row, int column) {
    double value = matrix.number(row, column);
    if (Double.isNaN(value)) {
      String text = matrix.text(row, column);
      value = text.isEmpty() ? 0 : Labels.parse(text);
    }
    if (value < 0 || value != Math.rint(value) || Double.isInfinite(value)) {
      throw matrix.fault(row, column, "is not 0, 1 or a count, as a matrix of associations holds");
    }
    return value > 0;
  }
}
