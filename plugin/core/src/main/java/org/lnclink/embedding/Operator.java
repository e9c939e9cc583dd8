package org.lnclink.embedding;

import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;
import smile.math.matrix.fp32.SparseMatrix;

/** A square matrix that blocks of rows are multiplied by, kept sparse where that is faster. */
interface Operator {
  /** A scalar loop over the non-zero cells beats BLAS below about this share of them. */
  double SPARSE = 0.015;

  /** Overwrites the result with rows × this. */
  void apply(Matrix rows, Matrix result, Progress progress);

  static Operator of(Matrix matrix) {
    float[] data = matrix.data();
    long filled = IntStream.range(0, data.length).filter(k -> data[k] != 0).count();
    if (filled > SPARSE * data.length) {
      return (rows, result, progress) -> {
        progress.check();
        result.setProduct(rows, false, matrix, false);
      };
    }
    SparseMatrix transposed = new SparseMatrix(matrix.transposed().toRows(), Float.MIN_VALUE);
    return (rows, result, progress) -> {
      progress.check();
      Matrix row = new Matrix(1, rows.columns());
      Matrix product = new Matrix(1, rows.columns());
      for (int i = 0; i < rows.rows(); i++) {
        transposed.mv(row.cut(rows, i, 0).data(), product.fill(0).data());
        result.paste(product, i, 0);
      }
    };
  }
}
