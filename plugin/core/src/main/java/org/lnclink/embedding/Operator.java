package org.lnclink.embedding;

import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

/** A square matrix that blocks of columns are multiplied by, kept sparse where that is faster. */
interface Operator {
  /** Adding up rows for the non-zero cells beats BLAS below about this share of them. */
  double SPARSE = 0.08;

  /** Overwrites the result with this × columns. */
  void apply(Matrix columns, Matrix result, Progress progress);

  static Operator of(Matrix matrix) {
    long filled = 0;
    for (float value : matrix.data()) {
      filled += value == 0 ? 0 : 1;
    }
    if (filled > SPARSE * matrix.data().length) {
      return (columns, result, progress) -> {
        progress.check();
        result.setProduct(matrix, false, columns, false);
      };
    }
    int[][] places = new int[matrix.rows()][];
    float[][] factors = new float[matrix.rows()][];
    for (int i = 0; i < places.length; i++) {
      float[] row = matrix.row(i);
      places[i] = IntStream.range(0, row.length).filter(j -> row[j] != 0).toArray();
      factors[i] = new float[places[i].length];
      for (int k = 0; k < places[i].length; k++) {
        factors[i][k] = row[places[i][k]];
      }
    }
    return (columns, result, progress) -> {
      progress.check();
      Matrix row = new Matrix(1, columns.columns());
      Matrix sum = new Matrix(1, columns.columns());
      for (int i = 0; i < places.length; i++) {
        sum.fill(0);
        for (int k = 0; k < places[i].length; k++) {
          sum.add(factors[i][k], row.cut(columns, places[i][k], 0));
        }
        result.paste(sum, i, 0);
      }
    };
  }
}
