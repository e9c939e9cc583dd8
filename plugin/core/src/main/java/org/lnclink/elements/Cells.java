package org.lnclink.elements;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sparse set of cells of an lncRNA × disease matrix. Cells are numbered from 0 in row-major
 * order, and can be walked by row or by column.
 */
public final class Cells {
  private final int[] rowOf;
  private final int[] columnOf;
  private final int[] rowStart;
  private final int[][] byRow;
  private final int[][] byColumn;

  private Cells(int rows, int columns, long[] sorted) {
    rowOf = new int[sorted.length];
    columnOf = new int[sorted.length];
    rowStart = new int[rows + 1];
    int[] perColumn = new int[columns];
    for (int k = 0; k < sorted.length; k++) {
      rowOf[k] = (int) (sorted[k] >> 32);
      columnOf[k] = (int) sorted[k];
      rowStart[rowOf[k] + 1]++;
      perColumn[columnOf[k]]++;
    }
    byRow = new int[rows][];
    for (int i = 0; i < rows; i++) {
      rowStart[i + 1] += rowStart[i];
      byRow[i] = Arrays.copyOfRange(columnOf, rowStart[i], rowStart[i + 1]);
    }
    byColumn = new int[columns][];
    Arrays.setAll(byColumn, j -> new int[perColumn[j]]);
    for (int k = sorted.length - 1; k >= 0; k--) {
      byColumn[columnOf[k]][--perColumn[columnOf[k]]] = rowOf[k];
    }
  }

  public static Builder builder(int rows, int columns) {
    return new Builder(rows, columns);
  }

  public static Cells none(int rows, int columns) {
    return builder(rows, columns).build();
  }

  public int rows() {
    return byRow.length;
  }

  public int columns() {
    return byColumn.length;
  }

  public int size() {
    return rowOf.length;
  }

  public int rowOf(int cell) {
    return rowOf[cell];
  }

  public int columnOf(int cell) {
    return columnOf[cell];
  }

  /** The columns of a row's cells, ascending. */
  public int[] inRow(int row) {
    return byRow[row];
  }

  /** The rows of a column's cells, ascending. */
  public int[] inColumn(int column) {
    return byColumn[column];
  }

  /** For each node of one side, the nodes of the other side that it shares a cell with. */
  public int[][] neighbours(Side side) {
    return side == Side.LNCRNA ? byRow : byColumn;
  }

  /** The nodes of one side that have a cell, ascending. */
  public int[] linked(Side side) {
    int[][] neighbours = neighbours(side);
    return IntStream.range(0, neighbours.length).filter(n -> neighbours[n].length > 0).toArray();
  }

  /** The number of a cell, or a negative number where it is not in the set. */
  public int indexOf(int row, int column) {
    int offset = Arrays.binarySearch(byRow[row], column);
    return offset < 0 ? -1 : rowStart[row] + offset;
  }

  public boolean contains(int row, int column) {
    return indexOf(row, column) >= 0;
  }

  /** The cells whose numbers pass the test, which is asked once for each, in order. */
  public Cells filter(IntPredicate keep) {
    Builder kept = builder(rows(), columns());
    for (int k = 0; k < size(); k++) {
      if (keep.test(k)) {
        kept.add(rowOf[k], columnOf[k]);
      }
    }
    return kept.build();
  }

  public Cells union(Cells other) {
    Builder both = builder(rows(), columns());
    for (Cells some : List.of(this, other)) {
      for (int k = 0; k < some.size(); k++) {
        both.add(some.rowOf[k], some.columnOf[k]);
      }
    }
    return both.build();
  }

  /** The cells that the other set has too. */
  public Cells among(Cells other) {
    return filter(k -> other.contains(rowOf[k], columnOf[k]));
  }

  public Cells without(Cells other) {
    return filter(k -> !other.contains(rowOf[k], columnOf[k]));
  }

  /** Moves each cell to its mapped row and column, and drops those that map to Names.ABSENT. */
  public Cells remap(int[] rowMap, int rows, int[] columnMap, int columns) {
    Builder moved = builder(rows, columns);
    for (int k = 0; k < size(); k++) {
      int row = rowMap[rowOf[k]];
      int column = columnMap[columnOf[k]];
      if (row != Names.ABSENT && column != Names.ABSENT) {
        moved.add(row, column);
      }
    }
    return moved.build();
  }

  public Fields fields() {
    return new Fields().put("row", rowOf).put("column", columnOf);
  }

  public static Cells from(Fields fields, int rows, int columns) {
    int[] rowOf = fields.ints("row");
    int[] columnOf = fields.ints("column");
    Builder cells = builder(rows, columns);
    for (int k = 0; k < rowOf.length; k++) {
      cells.add(rowOf[k], columnOf[k]);
    }
    return cells.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cells that
        && rows() == that.rows()
        && columns() == that.columns()
        && Arrays.equals(rowOf, that.rowOf)
        && Arrays.equals(columnOf, that.columnOf);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(rowOf) + Arrays.hashCode(columnOf);
  }

  /** Collects cells in any order. A cell added twice counts once. */
  public static final class Builder {
    private final int rows;
    private final int columns;
    private long[] cells = new long[16];
    private int size;

    private Builder(int rows, int columns) {
      this.rows = rows;
      this.columns = columns;
    }

    public Builder add(int row, int column) {
      if (size == cells.length) {
        cells = Arrays.copyOf(cells, 2 * size);
      }
      cells[size++] =
          (long) Objects.checkIndex(row, rows) << 32 | Objects.checkIndex(column, columns);
      return this;
    }

    public Cells build() {
      Arrays.sort(cells, 0, size);
      int distinct = 0;
      for (int k = 0; k < size; k++) {
        if (distinct == 0 || cells[k] != cells[distinct - 1]) {
          cells[distinct++] = cells[k];
        }
      }
      size = distinct;
      return new Cells(rows, columns, Arrays.copyOf(cells, distinct));
    }
  }
}
