package org.lnclink.io.table;

import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;

/** The largest inputs that are read. Each is checked before the memory for it is taken. */
final class Limits {
  static final int BYTES = 500_000_000;
  static final int ROWS = 10_000_000;
  static final int COLUMNS = 100_000;
  static final long CELLS = 200_000_000;

  /** A String and its array, without the characters. */
  static final int BYTES_PER_TEXT = 48;

  /** The references to a cell from its row and from its column, with room to grow. */
  static final int BYTES_PER_CELL = 10;

  private Limits() {}

  static void requireBytes(String name, long bytes) {
    if (bytes > BYTES) {
      throw InputException.of(
          "%s: it is larger than the limit of %,d MB.", name, BYTES / 1_000_000);
    }
    requireHeap(name, 4 * bytes);
  }

  static void requireShape(String name, long rows, long columns) {
    if (rows > ROWS || columns > COLUMNS || rows * columns > CELLS) {
      throw InputException.of(
          "%s: %,d rows of %,d columns are past the limit of %,d rows, %,d columns and %,d cells.",
          name, rows, columns, ROWS, COLUMNS, CELLS);
    }
  }

  static void requireHeap(String name, long bytes) {
    Memory.require(name + ": reading it", bytes, "");
  }
}
