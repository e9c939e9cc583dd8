package org.lnclink.math.linalg;

import java.util.SplittableRandom;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** The leading principal components, by subspace iteration from a random start. */
public final class PrincipalComponents {
  private static final int ITERATIONS = 2;

  /** A direction with less than this share of the greatest variance is rounding error. */
  private static final double NOISE = 1e-7;

  private PrincipalComponents() {}

  /** Each row's coordinates: at least one, and fewer than asked for where the rank is lower. */
  public static Matrix of(float[][] rows, int count, SplittableRandom random, Progress progress) {
    Memory.requireMatrices("Reducing an embedding", 2, rows.length, rows[0].length);
    Matrix centred = Matrix.of(rows);
    Matrix sums = Matrix.wrap(1, centred.columns(), centred.columnSums());
    centred.addToRows(sums.scale(-1f / rows.length).data());
    Matrix axes = Matrix.gaussian(centred.columns(), Math.min(count, rows.length), random);
    for (int k = 0; k < ITERATIONS; k++) {
      progress.check();
      Matrix span = orthonormal(centred.times(axes));
      progress.check();
      axes = orthonormal(centred.transposedTimes(span));
    }
    progress.check();
    return centred.times(axes);
  }

  /** The left singular vectors, the greatest first. */
  private static Matrix orthonormal(Matrix tall) {
    Matrix gram = tall.transposedTimes(tall);
    RealMatrix square = new Array2DRowRealMatrix(gram.rows(), gram.rows());
    for (int k = 0; k < gram.data().length; k++) {
      square.setEntry(k / gram.rows(), k % gram.rows(), gram.data()[k]);
    }
    SingularValueDecomposition parts = new SingularValueDecomposition(square);
    double[] variances = parts.getSingularValues();
    int rank = 1;
    while (rank < variances.length && variances[rank] > NOISE * variances[0]) {
      rank++;
    }
    Matrix rotation = new Matrix(gram.rows(), rank);
    for (int j = 0; j < rank && variances[j] > 0; j++) {
      for (int i = 0; i < gram.rows(); i++) {
        rotation.set(i, j, (float) (parts.getV().getEntry(i, j) / Math.sqrt(variances[j])));
      }
    }
    return tall.times(rotation);
  }
}
