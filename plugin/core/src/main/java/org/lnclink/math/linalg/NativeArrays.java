package org.lnclink.math.linalg;

import org.bytedeco.javacpp.FloatPointer;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Bulk copies between matrices and ND4J's arrays, which lie by rows or by columns. */
public final class NativeArrays {
  private NativeArrays() {}

  /** The array's values, in the old matrix where that fits. */
  public static Matrix read(INDArray array, @Nullable Matrix old) {
    if (liesByRows(array)) {
      Matrix matrix = Matrix.reuse(old, array.rows(), array.columns());
      pointer(array).get(matrix.data());
      return matrix;
    }
    Matrix columns = new Matrix(array.columns(), array.rows());
    pointer(array).get(columns.data());
    return columns.transposed();
  }

  public static void write(Matrix matrix, INDArray array) {
    if (array.length() != matrix.data().length) {
      throw new IllegalArgumentException(matrix + " does not fill the array.");
    }
    pointer(array).put((liesByRows(array) ? matrix : matrix.transposed()).data());
  }

  /** The sum of the squared values. */
  public static double squares(INDArray array) {
    Matrix values = new Matrix(1, Math.toIntExact(array.length()));
    pointer(array).get(values.data());
    return values.dot(values);
  }

  private static boolean liesByRows(INDArray array) {
    return array.isVectorOrScalar() || array.stride(1) == 1;
  }

  private static FloatPointer pointer(INDArray array) {
    return new FloatPointer(array.data().addressPointer());
  }
}
