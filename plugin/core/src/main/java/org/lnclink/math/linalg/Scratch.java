package org.lnclink.math.linalg;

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
public final class Scratch {
  private static final int SLOTS = 11;
  private static final int CACHE_LINE = 64;
  private static final ThreadLocal<FloatBuffer[]> OF_THREAD =
      ThreadLocal.withInitial(() -> new FloatBuffer[SLOTS]);

  private final FloatBuffer values;
  private final int rows;
  private final int columns;
  private final int stride;

  private Scratch(FloatBuffer values, int rows, int columns, int stride) {
    this.values = values;
    this.rows = rows;
    this.columns = columns;
    this.stride = stride;
  }

  /** This thread's matrix in a slot, with any content. */
  public static Scratch of(int slot, int rows, int columns) {
    FloatBuffer[] slots = OF_THREAD.get();
    int size = Math.multiplyExact(rows, columns);
    if (slots[slot] == null || slots[slot].capacity() < size) {
      slots[slot] =
          ByteBuffer.allocateDirect(Math.toIntExact(3L * size * Float.BYTES / 2 + 2 * CACHE_LINE))
              .alignedSlice(CACHE_LINE)
              .order(ByteOrder.nativeOrder())
              .asFloatBuffer();
    }
    return new Scratch(slots[slot], rows, columns, columns);
  }

  /** A view of a rectangle, for use in products. */
  public Scratch part(int row, int column, int height, int width) {
    int start = row * stride + column;
    return new Scratch(values.slice(start, values.capacity() - start), height, width, stride);
  }

  /** Takes the part of a matrix that has this one's shape and starts at the given cell. */
  public Scratch load(Matrix source, int row, int column) {
    int step = source.columns();
    if (step == columns) {
      values.put(0, source.data(), row * step, rows * columns);
    } else {
      for (int i = 0; i < rows; i++) {
        values.put(i * columns, source.data(), (row + i) * step + column, columns);
      }
    }
    return this;
  }

  /** The reverse of {@link #load}. */
  public void store(Matrix target, int row, int column) {
    int step = target.columns();
    if (step == columns) {
      values.get(0, target.data(), row * step, rows * columns);
    } else {
      for (int i = 0; i < rows; i++) {
        values.get(i * columns, target.data(), (row + i) * step + column, columns);
      }
    }
  }

  public void read(int from, float[] into, int count) {
    values.get(from, into, 0, count);
  }

  public void write(int from, float[] source, int count) {
    values.put(from, source, 0, count);
  }

  /**
   * Sets this to the product, or adds the product to it. The depth is that of the first factor.
   * Call it within Natives.withBlas.
   */
  public void product(Scratch a, boolean transposeA, Scratch b, boolean transposeB, boolean add) {
    cblas_sgemm(
        CblasRowMajor,
        transposeA ? CblasTrans : CblasNoTrans,
        transposeB ? CblasTrans : CblasNoTrans,
        rows,
        columns,
        transposeA ? a.rows : a.columns,
        1,
        a.values,
        a.stride,
        b.values,
        b.stride,
        add ? 1 : 0,
        values,
        stride);
  }
}
