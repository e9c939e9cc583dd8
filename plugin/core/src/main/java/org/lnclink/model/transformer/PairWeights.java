package org.lnclink.model.transformer;

import java.util.SplittableRandom;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.embedding.Twins;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * For each lncRNA group and disease group, the share of all training pairs that are links between
 * them, and the share that are negatives between them.
 */
record PairWeights(Matrix positives, Matrix negatives, long positiveCount, long negativeCount) {
  /**
   * @param ratio the negatives to draw for each link, or 0 for every pair that may be one
   */
  static PairWeights of(
      Network network,
      Twins lncrnas,
      Twins diseases,
      int ratio,
      SplittableRandom random,
      Progress progress) {
    long links = network.cells().size();
    long unknown = Negatives.available(network);
    if (unknown == 0) {
      throw new InputException("Transformer Fusion: there is no unknown pair to tell links from.");
    }
    Matrix negatives;
    if (ratio > 0 && ratio * links < unknown) {
      unknown = ratio * links;
      negatives = counts(Negatives.sample(network, unknown, random), lncrnas, diseases);
    } else {
      negatives = allUnknown(network, lncrnas, diseases, progress);
    }
    float share = 1f / (links + unknown);
    Matrix positives = counts(network.cells(), lncrnas, diseases);
    return new PairWeights(positives.scale(share), negatives.scale(share), links, unknown);
  }

  private static Matrix counts(Cells cells, Twins lncrnas, Twins diseases) {
    Matrix counts = new Matrix(lncrnas.size(), diseases.size());
    for (int k = 0; k < cells.size(); k++) {
      count(counts, lncrnas.groupOf()[cells.rowOf(k)], diseases.groupOf()[cells.columnOf(k)]);
    }
    return counts;
  }

  private static Matrix allUnknown(
      Network network, Twins lncrnas, Twins diseases, Progress progress) {
    Matrix counts = new Matrix(lncrnas.size(), diseases.size());
    for (int i = 0; i < network.lncrnas().size(); i++) {
      progress.check();
      for (int j = 0; j < network.diseases().size(); j++) {
        if (network.mayBeNegative(i, j)) {
          count(counts, lncrnas.groupOf()[i], diseases.groupOf()[j]);
        }
      }
    }
    return counts;
  }

  private static void count(Matrix counts, int row, int column) {
    counts.set(row, column, counts.get(row, column) + 1);
  }

  /** The share of links among the training pairs. */
  double density() {
    return (double) positiveCount / (positiveCount + negativeCount);
  }
}
