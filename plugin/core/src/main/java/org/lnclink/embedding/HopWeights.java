package org.lnclink.embedding;

import org.lnclink.embedding.NafsSettings.HopWeight;
import org.lnclink.math.linalg.Matrix;
import smile.math.MathEx;

/**
 * Equations 17–19 for a block of nodes: each node's hops, weighted by a softmax. Every matrix has a
 * row for each feature and a column for each node, hop after hop, so that sums over the features
 * are vectorised.
 */
final class HopWeights {
  private final Matrix start;
  private final Matrix later;
  private final int nodes;

  /** One feature of every hop. */
  private final Matrix hops;

  /**
   * @param start hop 0
   * @param later the other hops
   */
  HopWeights(Matrix start, Matrix later) {
    this.start = start;
    this.later = later;
    nodes = start.columns();
    hops = new Matrix(1, nodes + later.columns());
  }

  /**
   * Returns a row for each node.
   *
   * @param reference what each hop is compared with
   * @param counts how many features each row stands for
   */
  Matrix sum(HopWeight measure, Matrix reference, float[] counts) {
    Matrix weights = softmax(compare(measure, reference, counts));
    Matrix sums = new Matrix(start.rows(), nodes);
    for (int feature = 0; feature < start.rows(); feature++) {
      addHops(take(feature).multiply(weights).data(), sums.data(), feature * nodes);
    }
    return sums.transposed();
  }

  private void addHops(float[] weighted, float[] sums, int to) {
    for (int from = 0; from < weighted.length; from += nodes) {
      for (int node = 0; node < nodes; node++) {
        sums[to + node] += weighted[from + node];
      }
    }
  }

  private Matrix take(int feature) {
    int length = later.columns();
    System.arraycopy(start.data(), feature * nodes, hops.data(), 0, nodes);
    System.arraycopy(later.data(), feature * length, hops.data(), nodes, length);
    return hops;
  }

  /** The distances, or the cosines, which are 0 where either row is empty. */
  private float[] compare(HopWeight measure, Matrix reference, float[] counts) {
    int length = hops.columns();
    Matrix targets = new Matrix(1, length);
    float[] both = new float[length];
    float[] own = new float[length];
    float[] others = new float[length];
    for (int feature = 0; feature < counts.length; feature++) {
      for (int to = 0; to < length; to += nodes) {
        System.arraycopy(reference.data(), feature * nodes, targets.data(), to, nodes);
      }
      take(feature);
      if (measure == HopWeight.COSINE) {
        addProducts(both, counts[feature], hops.data(), targets.data());
        addProducts(others, counts[feature], targets.data(), targets.data());
      } else {
        hops.add(-1, targets);
      }
      addProducts(own, counts[feature], hops.data(), hops.data());
    }
    for (int k = 0; k < length; k++) {
      if (measure == HopWeight.COSINE) {
        double squares = (double) own[k] * others[k];
        own[k] = squares == 0 ? 0 : (float) (both[k] / Math.sqrt(squares));
      } else {
        own[k] = (float) Math.sqrt(own[k]);
      }
    }
    return own;
  }

  private static void addProducts(float[] sums, float count, float[] first, float[] second) {
    for (int k = 0; k < sums.length; k++) {
      sums[k] += count * first[k] * second[k];
    }
  }

  private Matrix softmax(float[] measures) {
    double[] weights = new double[measures.length / nodes];
    for (int node = 0; node < nodes; node++) {
      for (int hop = 0; hop < weights.length; hop++) {
        weights[hop] = measures[hop * nodes + node];
      }
      MathEx.softmax(weights);
      for (int hop = 0; hop < weights.length; hop++) {
        measures[hop * nodes + node] = (float) weights[hop];
      }
    }
    return Matrix.wrap(1, measures.length, measures);
  }
}
