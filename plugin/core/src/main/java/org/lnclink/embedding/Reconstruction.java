package org.lnclink.embedding;

import java.util.Arrays;
import java.util.BitSet;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.math.linalg.Matrix;

/**
 * The mean squared error between the embeddings' dot products and the association matrix, over the
 * cells that are not reserved. The matrix of products is never formed: the sum of its squares is
 * the dot product of UᵀU with VᵀV, and only links are visited singly.
 */
final class Reconstruction {
  private final Network.Reserved reserved;
  private final Cells links;

  private final double cells;
  private Matrix lncrnaGradient = new Matrix(0, 0);
  private Matrix diseaseGradient = lncrnaGradient;

  Reconstruction(Network network) {
    reserved = network.reserved();
    Cells all = network.cells();
    links = all.filter(k -> !reserved.contains(all.rowOf(k), all.columnOf(k)));
    double rows = links.rows() - reserved.lncrnas().cardinality();
    cells = rows * (links.columns() - reserved.diseases().cardinality());
  }

  /** The loss. It also works out both gradients. */
  double evaluate(Matrix lncrnas, Matrix diseases) {
    Matrix u = without(lncrnas, reserved.lncrnas());
    Matrix v = without(diseases, reserved.diseases());
    Matrix uu = u.transposedTimes(u);
    Matrix vv = v.transposedTimes(v);
    lncrnaGradient = Matrix.reuse(lncrnaGradient, u.rows(), u.columns());
    diseaseGradient = Matrix.reuse(diseaseGradient, v.rows(), v.columns());
    lncrnaGradient.setProduct(u, false, vv, false);
    diseaseGradient.setProduct(v, false, uu, false);
    // A link's error is p² − 2p + 1.
    double sum = uu.dot(vv) + links.size();
    for (int k = 0; k < links.size(); k++) {
      subtract(u, links.rowOf(k), v, links.columnOf(k));
      sum -= 2 * product(u, links.rowOf(k), v, links.columnOf(k));
    }

    lncrnaGradient.scale((float) (2 / cells));
    diseaseGradient.scale((float) (2 / cells));
    return Math.max(0, sum / cells);
  }

  Matrix lncrnaGradient() {
    return lncrnaGradient;
  }

  Matrix diseaseGradient() {
    return diseaseGradient;
  }

  private static Matrix without(Matrix all, BitSet rows) {
    Matrix kept = rows.isEmpty() ? all : all.copy();
    int width = all.columns();
    rows.stream().forEach(row -> Arrays.fill(kept.data(), row * width, (row + 1) * width, 0));
    return kept;
  }

  private static float product(Matrix u, int row, Matrix v, int column) {
    float sum = 0;
    for (int k = 0; k < u.columns(); k++) {
      sum += u.get(row, k) * v.get(column, k);
    }
    return sum;
  }

  private void subtract(Matrix u, int row, Matrix v, int column) {
    int width = u.columns();
    float[] ofRow = lncrnaGradient.data();
    float[] ofColumn = diseaseGradient.data();
    for (int k = 0; k < width; k++) {
      ofRow[row * width + k] -= v.get(column, k);
      ofColumn[column * width + k] -= u.get(row, k);
    }
  }
}
