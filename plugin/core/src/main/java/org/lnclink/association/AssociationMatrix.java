package org.lnclink.association;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.LabelledMatrix;
import org.lnclink.io.matrix.NameLists;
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
    List<String> unused = new ArrayList<>(matrix.dropAnnotations());
    if (matrix.height() > 1
        && Set.copyOf(matrix.labels()).equals(Set.copyOf(matrix.headers()))
        && !isNumbered(matrix.labels())) {
      throw InputException.of(
          "%s: its rows and columns have the same names, so it is a similarity and not a matrix of lncRNAs and diseases.",
          into.name);
    } else if (NameLists.areNumberedPairs(grid) || !isMatrix(matrix, layout)) {
      return false;
    }
    if (!matrix.hasRowNames()
        && matrix.hasColumnNames()
        && Role.LNCRNA.isIn(matrix.columnNames().subList(0, 1))) {
      throw InputException.of("%s: the column of the rows' names is empty.", into.name);
    }
    List<String> rows = matrix.rowNames();
    List<String> columns = matrix.columnNames();

    boolean upright = isUpright(matrix, rows, columns, layout, into);
    Side rowSide = upright ? Side.LNCRNA : Side.DISEASE;
    rows = named(rows, rowSide, matrix.height(), into);
    columns = named(columns, rowSide.other(), matrix.width(), into);
    String type = Spellings.usualType("", upright ? rows : columns);
    into.matrixNames(rowSide).addAll(rows);
    into.matrixNames(rowSide.other()).addAll(columns);
    for (int r = 0; r < rows.size(); r++) {
      progress.check();
      for (int c = 0; c < columns.size(); c++) {
        if (isLink(matrix, r, c)) {
          into.rows.add(
              Association.of(
                  upright ? rows.get(r) : columns.get(c),
                  upright ? columns.get(c) : rows.get(r),
                  type));
        }
      }
    }
    matrix.textColumns().stream().skip(1).map(matrix::headerOf).forEach(unused::add);
    if (!unused.isEmpty()) {
      into.warnings.add(
          into.name
              + ": these columns hold no links and are left out: "
              + Headers.preview(unused)
              + ".");
    }
    into.facts.put("layout", "matrix: " + rowSide.noun() + "s in rows");
    return true;
  }

  /**
   * Yes and no beside one column of names is a matrix. Anything else must name diseases, or be
   * mostly zeros.
   */
  private static boolean isMatrix(LabelledMatrix matrix, Layout layout) {
    int texts = matrix.textColumns().size();
    long binary = IntStream.range(0, matrix.width()).filter(matrix::isBinary).count();
    // Pairs may have a label and other numbers beside them.
    if (matrix.height() == 0 || matrix.width() < (texts > 1 || binary == 0 ? 2 : 1)) {
      return false;
    }
    boolean diseases =
        layout.orientation() != Orientation.AUTO
            || CellGrid.share(matrix.headers(), NameShapes::isDisease) > 0.2
            || (texts == 1
                && matrix.width() > 2
                && CellGrid.share(matrix.labels(), NameShapes::isDisease) > 0.2);
    if (texts > 1) {
      return binary > matrix.width() / 2 && matrix.hasColumnNames() && diseases;
    }
    int cells = Math.min(matrix.height(), 100) * matrix.width();
    long zeros =
        IntStream.range(0, cells)
            .filter(k -> !(matrix.number(k / matrix.width(), k % matrix.width()) > 0))
            .count();
    return binary == matrix.width()
        || (matrix.width() + texts > 3 && 2 * zeros >= cells)
        || (diseases && zeros > 0);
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
    if (Role.DISEASE.isIn(corner)) {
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

  private static List<String> named(List<String> names, Side side, int count, Associations into) {
    List<String> numbered = NameLists.numbered(side, count);
    if (!names.isEmpty() && !names.equals(numbered)) {
      return names;
    }
    into.warnings.add(
        into.name + ": its " + side.noun() + "s have no names, so they are numbered.");
    into.unnamed = true;
    return numbered;
  }

  /** A count of papers is a link, and an empty cell or NA is none, as pivot tables write them. */
  private static boolean isLink(LabelledMatrix matrix, int row, int column) {
    double value = matrix.number(row, column);
    if (Double.isNaN(value)) {
      String text = matrix.text(row, column);
      value = CellGrid.isMissing(text) && !text.endsWith("!") ? 0 : Labels.parse(text);
    }
    if (value < -1 || value != Math.rint(value) || Double.isInfinite(value)) {
      throw matrix.fault(row, column, "is not 0, 1 or a count, as a matrix of associations holds");
    }
    return value > 0;
  }
}
