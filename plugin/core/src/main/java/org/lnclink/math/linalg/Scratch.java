package org.lnclink.math.linalg;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * A matrix outside the heap, where OpenBLAS can reach it. Each thread keeps a few and reuses them;
 * their memory goes when the thread does.
 */
public final class Scratch {
  private static final int SLOTS = 8;
  private static final int CACHE_LINE = 64;
  private static final float[] ZEROS = new float[2048];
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

  /** The length of about equal pieces of a size, in whole vectors of sixteen. */
  public static int evenCut(int size, int most) {
    int pieces = (size + most - 1) / most;
    return ((size + pieces - 1) / pieces + 15) / 16 * 16;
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

  /** Sets every cell to 0. */
  public Scratch clear() {
    int length = stride == columns ? rows * columns : columns;
    for (int start = 0; start < rows * stride; start += Math.max(length, stride)) {
      for (int from = 0; from < length; from += ZEROS.length) {
        values.put(start + from, ZEROS, 0, Math.min(ZEROS.length, length - from));
      }
    }
    return this;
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
    if (!add) {
      // On AVX2, OpenBLAS's own clearing takes as long as twelve multiplications of each cell.
      clear();
    }
    if (columns == 1) {
      cblas_sgemv(
          CblasRowMajor,
          transposeA ? CblasTrans : CblasNoTrans,
          a.rows,
          a.columns,
          1,
          a.values,
          a.stride,
          b.values,
          transposeB ? 1 : b.stride,
          1,
          values,
          stride);
      return;
    }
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
        1,
        values,
        stride);
  }
}
