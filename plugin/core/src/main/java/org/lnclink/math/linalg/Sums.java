package org.lnclink.math.linalg;

/** Sums of rows in plain Java, which unlike a BLAS rounds every position alike. */
public final class Sums {
  private Sums() {}

  /** Adds a multiple of the values to the sum. */
  public static void add(float[] sum, float factor, float[] values) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] += factor * values[k];
    }
  }
}
