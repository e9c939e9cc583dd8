package org.lnclink.math.neural;

import java.util.Arrays;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;

/**
 * Binary cross-entropy on logits, where a cell counts some weight as positive, some as negative.
 */
public final class CrossEntropy {
  private static final int RUN = 4096;
  private static final int RUNS_A_TASK = 8;

  private final float[] positives;
  private final float[] negatives;

  public CrossEntropy(float[] positives, float[] negatives) {
    this.positives = positives;
    this.negatives = negatives;
  }

  /** Returns the weighted sum over the cells, and overwrites the gradient with its own. */
  public double measure(Matrix logits, Matrix gradient) {
    int length = RUN * RUNS_A_TASK;
    double[] sums = new double[(positives.length + length - 1) / length];
    Parallel.blocks(
        positives.length,
        length,
        (from, to) -> sums[from / length] = measure(logits.data(), gradient.data(), from, to));
    return Arrays.stream(sums).sum();
  }

  private double measure(float[] logits, float[] gradient, int from, int to) {
    float[] run = new float[Math.min(RUN, to - from)];
    float[] work = new float[run.length];
    double sum = 0;
    for (int start = from; start < to; start += RUN) {
      int count = Math.min(RUN, to - start);
      System.arraycopy(logits, start, run, 0, count);
      Elementwise.softplus(run, work, count);
      System.arraycopy(work, 0, gradient, start, count);
      sum += total(logits, gradient, start, start + count);
      Elementwise.sigmoid(run, work, count);
      System.arraycopy(work, 0, gradient, start, count);
      slopes(gradient, start, start + count);
    }
    return sum;
  }

  /** A negative costs softplus(z), and a positive softplus(z) − z. */
  private double total(float[] logits, float[] softplus, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += negatives[i] * softplus[i] + positives[i] * (softplus[i] - logits[i]);
    }
    return sum;
  }

  private void slopes(float[] sigmoid, int from, int to) {
    for (int i = from; i < to; i++) {
      sigmoid[i] = (positives[i] + negatives[i]) * sigmoid[i] - positives[i];
    }
  }
}
