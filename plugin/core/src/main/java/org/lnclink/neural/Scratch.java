package org.lnclink.neural;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * A matrix outside the heap, where OpenBLAS can reach it. Each thread keeps a few and reuses them;
 * their memory goes when the thread does.
 */
final class Scratch {
  private static final int SLOTS = 8;
  private static final int CACHE_LINE = 64;
  private static final ThreadLocal<Scratch[]> OF_THREAD =
      ThreadLocal.withInitial(() -> new Scratch[SLOTS]);

  private final FloatBuffer values;
  private int rows;
  private int columns;

  private Scratch(int capacity) {
    values =
        ByteBuffer.allocateDirect(Math.multiplyExact(capacity, Float.BYTES) + 2 * CACHE_LINE)
            .alignedSlice(CACHE_LINE)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();
  }

  /** This thread's matrix in a slot, with any content. */
  static Scratch of(int slot, int rows, int columns) {
    Scratch[] slots = OF_THREAD.get();
    int size = Math.multiplyExact(rows, columns);
    if (slots[slot] == null || slots[slot].values.capacity() < size) {
      slots[slot] = new Scratch(size + size / 2);
    }
    slots[slot].rows = rows;
    slots[slot].columns = columns;
    return slots[slot];
  }

  /** Takes the part of a matrix that has this one's shape and starts at the given cell. */
  Scratch load(Matrix source, int row, int column) {
    int stride = source.columns();
    if (stride == columns) {
      values.put(0, source.data(), row * stride, rows * columns);
    } else {
      for (int i = 0; i < rows; i++) {
        values.put(i * columns, source.data(), (row + i) * stride + column, columns);
      }
    }
    return this;
  }

  /** The reverse of {@link #load}. */
  void store(Matrix target, int row, int column) {
    int stride = target.columns();
    if (stride == columns) {
      values.get(0, target.data(), row * stride, rows * columns);
    } else {
      for (int i = 0; i < rows; i++) {
        values.get(i * columns, target.data(), (row + i) * stride + column, columns);
      }
    }
  }

  void read(int from, float[] into, int count) {
    values.get(from, into, 0, count);
  }

  void write(int from, float[] source, int count) {
    values.put(from, source, 0, count);
  }

  /** Sets this to the product, or adds the product to it. Call it within Natives.withBlas. */
  void product(Scratch a, boolean transposeA, Scratch b, boolean transposeB, boolean add) {
    cblas_sgemm(
        CblasRowMajor,
        transposeA ? CblasTrans : CblasNoTrans,
        transposeB ? CblasTrans : CblasNoTrans,
        rows,
        columns,
        transposeA ? a.rows : a.columns,
        1,
        a.values,
        a.columns,
        b.values,
        b.columns,
        add ? 1 : 0,
        values,
        columns);
  }
}
