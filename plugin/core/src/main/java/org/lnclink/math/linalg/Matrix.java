package org.lnclink.math.linalg;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.bytedeco.openblas.global.openblas;
import org.jspecify.annotations.Nullable;

/**
 * A mutable dense matrix, row after row in one array. Methods that are named as commands work in
 * place and return this matrix. Products give the same bits on any number of threads.
 */
public final class Matrix {
  private static final int TRANSPOSED_BLOCK = 16;
  private static final int SUMMED_RUN = 1024;

  private final int rows;
  private final int columns;
  private final float[] data;

  /** A matrix of zeros. */
  public Matrix(int rows, int columns) {
    this(rows, columns, new float[Math.multiplyExact(rows, columns)]);
  }

  private Matrix(int rows, int columns, float[] data) {
    this.rows = rows;
    this.columns = columns;
    this.data = data;
  }

  /** A copy of these rows. */
  public static Matrix of(float[]... rows) {
    Matrix matrix = new Matrix(rows.length, rows.length == 0 ? 0 : rows[0].length);
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(rows[i], 0, matrix.data, i * matrix.columns, matrix.columns);
    }
    return matrix;
  }

  /** A matrix that shares this array. */
  public static Matrix wrap(int rows, int columns, float[] data) {
    if ((long) rows * columns != data.length) {
      throw new IllegalArgumentException(data.length + " values are not " + rows + " × " + columns);
    }
    return new Matrix(rows, columns, data);
  }

  /** The old matrix, content and all, if it has this shape; else a new one. */
  public static Matrix reuse(@Nullable Matrix old, int rows, int columns) {
    return old != null && old.rows == rows && old.columns == columns
        ? old
        : new Matrix(rows, columns);
  }

  /** Uniform draws between −bound and bound. */
  public static Matrix uniform(int rows, int columns, double bound, SplittableRandom random) {
    Matrix matrix = new Matrix(rows, columns);
    for (int i = 0; i < matrix.data.length; i++) {
      matrix.data[i] = (float) (bound * (2 * random.nextDouble() - 1));
    }
    return matrix;
  }

  /** Standard normal draws, by Box and Muller's method, which no Java release can change. */
  public static Matrix gaussian(int rows, int columns, SplittableRandom random) {
    Matrix matrix = new Matrix(rows, columns);
    for (int i = 0; i < matrix.data.length; i++) {
      double radius = Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()));
      matrix.data[i] = (float) (radius * StrictMath.cos(2 * Math.PI * random.nextDouble()));
    }
    return matrix;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** The values themselves, not a copy. */
  public float[] data() {
    return data;
  }

  public float get(int row, int column) {
    return data[row * columns + column];
  }

  public void set(int row, int column, float value) {
    data[row * columns + column] = value;
  }

  /** A copy of one row. */
  public float[] row(int row) {
    return Arrays.copyOfRange(data, row * columns, (row + 1) * columns);
  }

  public float[][] toRows() {
    float[][] copies = new float[rows][];
    Arrays.setAll(copies, this::row);
    return copies;
  }

  public Matrix copy() {
    return new Matrix(rows, columns, data.clone());
  }

  /** A copy of the rows from {@code from} up to, but without, {@code to}. */
  public Matrix rowRange(int from, int to) {
    return new Matrix(to - from, columns, Arrays.copyOfRange(data, from * columns, to * columns));
  }

  public Matrix transposed() {
    Matrix result = new Matrix(columns, rows);
    for (int first = 0; first < rows; first += TRANSPOSED_BLOCK) {
      int last = Math.min(rows, first + TRANSPOSED_BLOCK);
      for (int j = 0; j < columns; j++) {
        for (int i = first; i < last; i++) {
          result.data[j * rows + i] = data[i * columns + j];
        }
      }
    }
    return result;
  }

  public Matrix fill(float value) {
    Arrays.fill(data, value);
    return this;
  }

  /** Overwrites the part of this matrix that starts at a cell and has the shape of another. */
  public Matrix paste(Matrix part, int row, int column) {
    for (int i = 0; i < part.rows; i++) {
      System.arraycopy(
          part.data, i * part.columns, data, (row + i) * columns + column, part.columns);
    }
    return this;
  }

  /** Takes the part of a larger matrix that starts at a cell and has the shape of this one. */
  public Matrix cut(Matrix whole, int row, int column) {
    for (int i = 0; i < rows; i++) {
      System.arraycopy(whole.data, (row + i) * whole.columns + column, data, i * columns, columns);
    }
    return this;
  }

  public Matrix scale(float factor) {
    for (int i = 0; i < data.length; i++) {
      data[i] *= factor;
    }
    return this;
  }

  public Matrix add(Matrix other) {
    return add(1, other);
  }

  /** Adds a multiple of another matrix. */
  public Matrix add(float factor, Matrix other) {
    float[] values = alike(other);
    for (int i = 0; i < data.length; i++) {
      data[i] += factor * values[i];
    }
    return this;
  }

  /** Multiplies cell by cell. */
  public Matrix multiply(Matrix other) {
    float[] values = alike(other);
    for (int i = 0; i < data.length; i++) {
      data[i] *= values[i];
    }
    return this;
  }

  /** Adds the same vector to each row. */
  public Matrix addToRows(float[] vector) {
    for (int start = 0; start < data.length; start += columns) {
      for (int j = 0; j < columns; j++) {
        data[start + j] += vector[j];
      }
    }
    return this;
  }

  /** Sets each row to the same vector. */
  public Matrix fillRows(float[] vector) {
    for (int start = 0; start < data.length; start += columns) {
      System.arraycopy(vector, 0, data, start, columns);
    }
    return this;
  }

  public float[] columnSums() {
    // Java vectorises only long loops over arrays at the same index, so runs of rows are copied.
    int length = Math.max(1, Math.min(rows, SUMMED_RUN / Math.max(1, columns))) * columns;
    float[] run = new float[length];
    float[] runSums = new float[length];
    for (int from = 0; from < data.length; from += length) {
      int count = Math.min(length, data.length - from);
      System.arraycopy(data, from, run, 0, count);
      Arrays.fill(run, count, length, 0);
      Sums.add(runSums, 1, run);
    }
    float[] sums = new float[columns];
    for (int from = 0; from < length; from += columns) {
      for (int j = 0; j < columns; j++) {
        sums[j] += runSums[from + j];
      }
    }
    return sums;
  }

  /** The sum of the products of matching cells. */
  public double dot(Matrix other) {
    float[] values = alike(other);
    double sum = 0;
    for (int i = 0; i < data.length; i++) {
      sum += data[i] * values[i];
    }
    return sum;
  }

  public Matrix times(Matrix other) {
    return new Matrix(rows, other.columns).setProduct(this, false, other, false);
  }

  /** This matrix transposed, times the other. */
  public Matrix transposedTimes(Matrix other) {
    return new Matrix(columns, other.columns).setProduct(this, true, other, false);
  }

  /** This matrix times the other transposed. */
  public Matrix timesTransposed(Matrix other) {
    return new Matrix(rows, other.rows).setProduct(this, false, other, true);
  }

  /** Becomes the product of two other matrices. */
  public Matrix setProduct(Matrix a, boolean transposeA, Matrix b, boolean transposeB) {
    new Product(a, transposeA, b, transposeB, this, false).run();
    return this;
  }

  /** Adds the product of two other matrices. */
  public Matrix addProduct(Matrix a, boolean transposeA, Matrix b, boolean transposeB) {
    new Product(a, transposeA, b, transposeB, this, true).run();
    return this;
  }

  /** The inverse of this symmetric matrix; ArithmeticException unless it is positive definite. */
  public Matrix inversePositiveDefinite() {
    if (rows != columns) {
      throw new IllegalArgumentException("Only a square matrix has an inverse: " + this);
    }
    Matrix inverse = new Matrix(rows, rows);
    if (rows > 0) {
      double[] precise = new double[data.length];
      Arrays.setAll(precise, k -> data[k]);
      // Not through Smile, which makes the whole process prefer any MKL that the system has.
      Natives.withLapack(
          () -> {
            int order = openblas.LAPACK_COL_MAJOR;
            if (openblas.LAPACKE_dpotrf(order, (byte) 'L', rows, precise, rows) != 0
                || openblas.LAPACKE_dpotri(order, (byte) 'L', rows, precise, rows) != 0) {
              throw new ArithmeticException("The matrix is not positive definite.");
            }
          });
      for (int i = 0; i < rows; i++) {
        for (int j = i; j < rows; j++) {
          inverse.data[i * rows + j] = (float) precise[i * rows + j];
          inverse.data[j * rows + i] = inverse.data[i * rows + j];
        }
      }
    }
    return inverse;
  }

  private float[] alike(Matrix other) {
    if (rows != other.rows || columns != other.columns) {
      throw new IllegalArgumentException("The shapes differ: " + this + " and " + other);
    }
    return other.data;
  }

  @Override
  public String toString() {
    return rows + " × " + columns;
  }
}
