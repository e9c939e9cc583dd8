package org.lnclink.io.matrix;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Sketch;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Takes in a user's similarity: a labelled square matrix, or rows of two names and a number. */
public final class TableToSimilarity {
  /** How far a cell may be from its mirror image through rounding, relative to the larger or 1. */
  private static final double ROUNDING = 1.5e-3;

  private TableToSimilarity() {}

  private record Square(Names names, float[][] values) {}

  public static Similarity convert(
      Table table, SimilarityTableSettings settings, Progress progress) {
    LabelledMatrix matrix = new LabelledMatrix(new CellGrid(Delimited.cells(table)));
    if (matrix.height() == 0 || matrix.width() == 0) {
      throw InputException.of("%s: it holds no matrix of numbers.", table.name());
    }
    boolean listed = matrix.width() == 1 && matrix.textColumns().size() == 2;
    Square square = listed ? fromList(matrix, progress) : fromMatrix(table, matrix, progress);
    symmetrise(table, square, progress);
    Provenance provenance =
        Provenance.of(settings)
            .source(table.source())
            .unchecked(
                Sketch.of(
                    "the " + settings.side().noun() + " similarity in " + table.name(),
                    settings.side(),
                    square.names(),
                    square.values()))
            .fact("names", square.names().size())
            .build();
    Names sorted = Names.of(square.names().list().stream().sorted(Names.ORDER).toList());
    float[][] values =
        new Similarity(
                settings.side(), settings.view(), square.names(), square.values(), provenance)
            .on(sorted);
    return new Similarity(settings.side(), settings.view(), sorted, values, provenance);
  }

  private static Square fromMatrix(Table table, LabelledMatrix matrix, Progress progress) {
    if (!matrix.hasRowNames() && !matrix.hasColumnNames()) {
      throw InputException.of(
          "%s: the matrix has no names. Add a header, or pass it through Attach Names.",
          table.name());
    } else if (matrix.height() != matrix.width()) {
      throw InputException.of(
          "%s: a similarity matrix is square, and this has %d rows and %d columns of numbers.",
          table.name(), matrix.height(), matrix.width());
    }
    Names rows = Names.of(matrix.hasRowNames() ? matrix.rowNames() : matrix.columnNames());
    Names columns = matrix.hasColumnNames() ? Names.of(matrix.columnNames()) : rows;
    int[] position = rows.positionsIn(columns);
    List<String> unpaired = rows.missingFrom(columns);
    if (!unpaired.isEmpty() || Arrays.stream(position).distinct().count() < position.length) {
      throw InputException.of(
          "%s: rows and columns must have the same names, and \"%s\" is not in both.",
          table.name(), (unpaired.isEmpty() ? columns.missingFrom(rows) : unpaired).get(0));
    }
    float[][] values = allocate(rows.size());
    for (int i = 0; i < values.length; i++) {
      progress.report(i / (double) values.length, "Reading the similarity");
      for (int j = 0; j < values.length; j++) {
        values[i][j] = value(matrix, i, position[j]);
      }
    }
    return new Square(rows, values);
  }

  /** A pair that is not listed has 0, and a name is like itself by 1. */
  private static Square fromList(LabelledMatrix list, Progress progress) {
    int left = list.textColumns().get(0);
    int right = list.textColumns().get(1);
    Set<String> all = new LinkedHashSet<>();
    for (int r = 0; r < list.height(); r++) {
      if (list.label(r, left).isEmpty() || list.label(r, right).isEmpty()) {
        throw list.fault(r, 0, "needs two names beside it");
      }
      all.add(list.label(r, left));
      all.add(list.label(r, right));
    }
    Names names = Names.of(all);
    float[][] values = allocate(names.size());
    Arrays.stream(values).forEach(row -> Arrays.fill(row, Float.NaN));
    for (int r = 0; r < list.height(); r++) {
      progress.check();
      int i = names.indexOf(list.label(r, left));
      int j = names.indexOf(list.label(r, right));
      float value = value(list, r, 0);
      if (!Float.isNaN(values[i][j]) && values[i][j] != value) {
        throw list.fault(r, 0, "differs from the number in an earlier row for the same pair");
      }
      values[i][j] = value;
    }
    for (int i = 0; i < values.length; i++) {
      for (int j = 0; j < values.length; j++) {
        if (Float.isNaN(values[i][j])) {
          values[i][j] = i == j ? 1 : Float.isNaN(values[j][i]) ? 0 : values[j][i];
        }
      }
    }
    return new Square(names, values);
  }

  private static float[][] allocate(int size) {
    Memory.requireMatrices("A similarity", 1, size, size);
    return new float[size][size];
  }

  private static float value(LabelledMatrix matrix, int row, int column) {
    float value = matrix.requireNumber(row, column);
    if (value < 0) {
      throw matrix.fault(row, column, "is negative, which a similarity cannot be");
    }
    return value;
  }

  private static void symmetrise(Table table, Square square, Progress progress) {
    float[][] values = square.values();
    for (int i = 0; i < values.length; i++) {
      progress.check();
      for (int j = 0; j < i; j++) {
        float lower = values[i][j];
        float upper = values[j][i];
        if (Math.abs(lower - upper) > ROUNDING * Math.max(1, Math.max(lower, upper))) {
          throw InputException.of(
              "%s: it is not symmetric: \"%s\" to \"%s\" is %s, and the reverse is %s.",
              table.name(), square.names().get(j), square.names().get(i), upper, lower);
        }
        values[i][j] = (float) (((double) lower + upper) / 2);
        values[j][i] = values[i][j];
      }
    }
  }
}
