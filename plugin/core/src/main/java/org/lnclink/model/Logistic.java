package org.lnclink.model;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import smile.classification.LogisticRegression;
import smile.math.MathEx;

/** Smile's logistic regression with an L2 penalty. */
public final class Logistic {
  private static final double TOLERANCE = 1e-7;

  private Logistic() {}

  /**
   * The weights, then the intercept. Smile sums in parallel streams, whose rounding depends on the
   * size of their pool, so it gets a pool of one thread.
   *
   * @param c the inverse of the penalty, as in the paper
   */
  public static double[] fit(double[][] rows, int[] classes, double c, int iterations) {
    ForkJoinPool pool = new ForkJoinPool(1);
    try {
      return CompletableFuture.supplyAsync(
              () ->
                  LogisticRegression.binomial(rows, classes, 1 / c, TOLERANCE, iterations)
                      .coefficients(),
              pool)
          .join();
    } finally {
      pool.shutdown();
    }
  }

  public static double logit(double[] coefficients, double[] row) {
    return MathEx.dot(Arrays.copyOf(coefficients, row.length), row) + coefficients[row.length];
  }
}
