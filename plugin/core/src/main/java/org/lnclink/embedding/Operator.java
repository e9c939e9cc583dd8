package org.lnclink.embedding;

import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Progress;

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
    int size = matrix.rows();
    int[] starts = new int[size + 1];
    int[] columns = new int[(int) filled];
    float[] values = new float[columns.length];
    int next = 0;
    for (int k = 0; k < data.length; k++) {
      if (data[k] != 0) {
        columns[next] = k % size;
        values[next++] = data[k];
        starts[k / size + 1]++;
      }
    }
    for (int i = 0; i < size; i++) {
      starts[i + 1] += starts[i];
    }
    return new Sparse(starts, columns, values);
  }

  /** The non-zero cells, row by row. */
  record Sparse(int[] starts, int[] columns, float[] values) implements Operator {
    @Override
    public void apply(Matrix rows, Matrix result, Progress progress) {
      progress.check();
      int size = rows.columns();
      float[] sums = result.fill(0).data();
      for (int start = 0; start < sums.length; start += size) {
        for (int k = 0; k < size; k++) {
          float factor = rows.data()[start + k];
          if (factor != 0) {
            for (int cell = starts[k]; cell < starts[k + 1]; cell++) {
              sums[start + columns[cell]] += factor * values[cell];
            }
          }
        }
      }
    }
  }
}
