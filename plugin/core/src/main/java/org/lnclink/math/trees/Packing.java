package org.lnclink.math.trees;

/**
 * Holds a gradient, a hessian and a count of rows in one long, so that a histogram takes one
 * addition a cell, and its sums are exact in any order.
 *
 * @param gradientUnit what 1 stands for in the gradient's bits, which are the highest and signed
 * @param hessianUnit what 1 stands for in the hessian's bits
 */
record Packing(int countBits, int hessianBits, double gradientUnit, double hessianUnit) {
  /** The fields of a table with this many rows, in whole units. */
  static Packing whole(int rows) {
    int countBits = Integer.SIZE - Integer.numberOfLeadingZeros(rows);
    return new Packing(countBits, (Long.SIZE - countBits) / 2, 1, 1);
  }

  /** The finest units in which no sum of rows can overflow, with room for rounding. */
  static Packing fitting(int rows, double absoluteGradients, double hessians) {
    Packing whole = whole(rows);
    int gradientBits = Long.SIZE - whole.countBits - whole.hessianBits;
    return new Packing(
        whole.countBits,
        whole.hessianBits,
        Math.max(absoluteGradients, Float.MIN_NORMAL) / Math.scalb(0.98, gradientBits - 1),
        Math.max(hessians, Float.MIN_NORMAL) / Math.scalb(0.98, whole.hessianBits));
  }

  /** One row, with its gradient and hessian in units. */
  long row(long gradient, long hessian) {
    return ((gradient << hessianBits) + hessian << countBits) + 1;
  }

  int count(long sum) {
    return (int) (sum & (1L << countBits) - 1);
  }

  double gradient(long sum) {
    return (sum >> countBits + hessianBits) * gradientUnit;
  }

  double hessian(long sum) {
    return (sum >> countBits & (1L << hessianBits) - 1) * hessianUnit;
  }

  /** Twice the fall in loss from giving these rows their own output. */
  double merit(long sum, double l2) {
    double gradient = gradient(sum);
    return gradient * gradient / (hessian(sum) + l2);
  }

  /** The merit of a split's two parts together. With labels as gradients it ranks as Gini does. */
  double merit(long left, long right, double l2) {
    double leftGradient = gradient(left);
    double rightGradient = gradient(right);
    double leftHessian = hessian(left) + l2;
    double rightHessian = hessian(right) + l2;
    return (leftGradient * leftGradient * rightHessian
            + rightGradient * rightGradient * leftHessian)
        / (leftHessian * rightHessian);
  }
}
