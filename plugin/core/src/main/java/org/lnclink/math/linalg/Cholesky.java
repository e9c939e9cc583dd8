package org.lnclink.math.linalg;

import static org.bytedeco.openblas.global.openblas.LAPACKE_dpotrf;
import static org.bytedeco.openblas.global.openblas.LAPACKE_dpotri;
import static org.bytedeco.openblas.global.openblas.LAPACK_COL_MAJOR;

import java.util.Arrays;

/** The inverse of a symmetric positive-definite matrix, computed in double precision. */
final class Cholesky {
  private static final byte LOWER = 'L';

  private Cholesky() {}

  static Matrix inverse(Matrix matrix) {
    int size = matrix.rows();
    if (size != matrix.columns()) {
      throw new IllegalArgumentException("Only a square matrix has an inverse: " + matrix);
    }
    Matrix inverse = new Matrix(size, size);
    if (size == 0) {
      return inverse;
    }
    float[] data = matrix.data();
    double[] work = new double[data.length];
    Arrays.setAll(work, i -> data[i]);
    Natives.withBlas(
        () -> {
          if (LAPACKE_dpotrf(LAPACK_COL_MAJOR, LOWER, size, work, size) != 0
              || LAPACKE_dpotri(LAPACK_COL_MAJOR, LOWER, size, work, size) != 0) {
            throw new ArithmeticException("The matrix is not positive definite.");
          }
        });
    for (int i = 0; i < size; i++) {
      for (int j = i; j < size; j++) {
        float value = (float) work[i * size + j];
        inverse.set(i, j, value);
        inverse.set(j, i, value);
      }
    }
    return inverse;
  }
}
