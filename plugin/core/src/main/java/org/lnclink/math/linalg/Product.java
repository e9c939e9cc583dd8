package org.lnclink.math.linalg;

import org.lnclink.runtime.Parallel;

/** One matrix product, cut into tiles that depend on the shapes alone. */
record Product(
    Matrix a, boolean transposeA, Matrix b, boolean transposeB, Matrix out, boolean add) {
  private static final int MOST_ROWS = 384;
  private static final int MOST_COLUMNS = 512;
  private static final int MOST_DEPTH = 512;

  /** With fewer multiplications than this, waking another thread costs more than it saves. */
  private static final long SHARED_WORK = 6_000_000;

  void run() {
    int rows = transposeA ? a.columns() : a.rows();
    int columns = transposeB ? b.rows() : b.columns();
    if (depth() != (transposeB ? b.columns() : b.rows())
        || rows != out.rows()
        || columns != out.columns()) {
      throw new IllegalArgumentException("The shapes do not fit: " + this);
    }
    if (rows == 0 || columns == 0 || depth() == 0) {
      if (!add) {
        out.fill(0);
      }
      return;
    }
    boolean shared = (long) rows * columns * depth() >= SHARED_WORK;
    // Each cut packs one factor again, so a product that needs only halving is cut the long way.
    boolean tall = rows >= columns;
    int mostRows = tall ? Math.min(MOST_ROWS, (rows + 1) / 2) : MOST_ROWS;
    int mostColumns = tall ? MOST_COLUMNS : Math.min(MOST_COLUMNS, (columns + 1) / 2);
    int height = Scratch.evenCut(rows, shared ? mostRows : 4 * MOST_ROWS);
    int width = Scratch.evenCut(columns, shared ? mostColumns : MOST_COLUMNS);
    int across = (columns + width - 1) / width;
    int tiles = (rows + height - 1) / height * across;
    if (shared) {
      Parallel.run(tiles, t -> tile(t / across * height, height, t % across * width, width));
    } else {
      for (int t = 0; t < tiles; t++) {
        tile(t / across * height, height, t % across * width, width);
      }
    }
  }

  private int depth() {
    return transposeA ? a.rows() : a.columns();
  }

  private void tile(int row, int height, int column, int width) {
    int rows = Math.min(height, out.rows() - row);
    int columns = Math.min(width, out.columns() - column);
    int step = Scratch.evenCut(depth(), MOST_DEPTH);
    Natives.withBlas(
        () -> {
          Scratch sum = Scratch.of(0, rows, columns);
          if (add) {
            sum.load(out, row, column);
          }
          for (int k = 0; k < depth(); k += step) {
            int length = Math.min(step, depth() - k);
            Scratch left =
                transposeA
                    ? Scratch.of(1, length, rows).load(a, k, row)
                    : Scratch.of(1, rows, length).load(a, row, k);
            Scratch right =
                transposeB
                    ? Scratch.of(2, columns, length).load(b, column, k)
                    : Scratch.of(2, length, columns).load(b, k, column);
            sum.product(left, transposeA, right, transposeB, add || k > 0);
          }
          sum.store(out, row, column);
        });
  }
}
