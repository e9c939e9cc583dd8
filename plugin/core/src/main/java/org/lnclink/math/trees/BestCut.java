package org.lnclink.math.trees;

/** The best cut found so far for one node. */
final class BestCut {
  /** Keeps a merit finite where there is neither hessian nor penalty. */
  static final double LEAST_L2 = 1e-9;

  private final Packing packing;
  private final int minRows;
  private final double l2;

  /** The packed sum of the node's rows. */
  long total;

  int feature;

  /** The last bin that goes left. */
  int bin;

  /** The packed sum of the rows that go left. */
  long left;

  private double merit;

  BestCut(Packing packing, int minRows, double l2, long total) {
    this.packing = packing;
    this.minRows = minRows;
    this.l2 = Math.max(l2, LEAST_L2);
    restart(total);
  }

  void restart(long newTotal) {
    total = newTotal;
    feature = Tree.LEAF;
    merit = -1;
  }

  boolean found() {
    return feature != Tree.LEAF;
  }

  double gain() {
    return found() ? merit - packing.merit(total, l2) : 0;
  }

  /** Keeps a cut if it is allowed and the best so far. */
  void consider(int onFeature, int lastBin, long leftSum) {
    long rightSum = total - leftSum;
    double candidate = packing.merit(leftSum, rightSum, l2);
    if (candidate > merit && Math.min(packing.count(leftSum), packing.count(rightSum)) >= minRows) {
      merit = candidate;
      feature = onFeature;
      bin = lastBin;
      left = leftSum;
    }
  }

  /** Considers every cut of a histogram. A cut across empty bins lies halfway. */
  void scan(int onFeature, long[] histogram, int bins) {
    long sum = 0;
    int previous = -1;
    for (int b = 0; b < bins; b++) {
      if (histogram[b] != 0) {
        if (previous >= 0) {
          consider(onFeature, (previous + b - 1) >> 1, sum);
        }
        sum += histogram[b];
        previous = b;
      }
    }
  }
}
