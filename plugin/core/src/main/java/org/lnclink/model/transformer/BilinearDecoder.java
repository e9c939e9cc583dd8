package org.lnclink.model.transformer;

import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.CrossEntropy;
import org.lnclink.math.neural.Parameter;
import org.lnclink.math.neural.Parameters;

/** The logit uᵀWv / √width + b of every pair, and its cross-entropy (equations 36 and 37). */
final class BilinearDecoder {
  /** W starts as this times the identity. New nodes look alike, so 1 would link every pair. */
  private static final float START = 0.2f;

  private final Parameter weights;
  private final Parameter bias;
  private final float scale;
  private final CrossEntropy crossEntropy;
  private final Matrix logits;
  private final Matrix slopes;
  private final Matrix nodeGradient;

  BilinearDecoder(Parameters parameters, int width, PairWeights pairs) {
    Matrix diagonal = new Matrix(width, width);
    for (int k = 0; k < width; k++) {
      diagonal.set(k, k, START);
    }
    weights = parameters.matrix(diagonal);
    bias = parameters.vector(new Matrix(1, 1).fill((float) StrictMath.log(pairs.density())));
    scale = (float) (1 / Math.sqrt(width));
    crossEntropy = new CrossEntropy(pairs.positives().data(), pairs.negatives().data());
    logits = new Matrix(pairs.positives().rows(), pairs.positives().columns());
    slopes = new Matrix(logits.rows(), logits.columns());
    nodeGradient = new Matrix(logits.rows() + logits.columns(), width);
  }

  Matrix lncrnas(Matrix nodes) {
    return nodes.rowRange(0, logits.rows());
  }

  Matrix diseases(Matrix nodes) {
    return nodes.rowRange(logits.rows(), nodes.rows());
  }

  /** uᵀW / √width for each row u. */
  Matrix project(Matrix lncrnas) {
    return lncrnas.times(weights.value()).scale(scale);
  }

  float bias() {
    return bias.value().get(0, 0);
  }

  /** Both passes: returns the loss, and leaves its gradient in {@link #nodeGradient}. */
  double loss(Matrix nodes) {
    Matrix lncrnas = lncrnas(nodes);
    Matrix diseases = diseases(nodes);
    Matrix projected = project(lncrnas);
    logits.fill(bias()).addProduct(projected, false, diseases, true);
    double loss = crossEntropy.measure(logits, slopes);
    for (float sum : slopes.columnSums()) {
      bias.gradient().data()[0] += sum;
    }
    Matrix towardsDiseases = slopes.times(diseases).scale(scale);
    weights.gradient().addProduct(lncrnas, true, towardsDiseases, false);
    nodeGradient
        .paste(towardsDiseases.timesTransposed(weights.value()), 0, 0)
        .paste(slopes.transposedTimes(projected), lncrnas.rows(), 0);
    return loss;
  }

  Matrix nodeGradient() {
    return nodeGradient;
  }
}
