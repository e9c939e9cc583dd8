package org.lnclink.model.stack;

import java.util.List;
import org.lnclink.runtime.Progress;

/**
 * Pools chances by a weighted mean. It adds up the chances for and against separately, so that
 * neither end of the ranking is lost to rounding. A negative weight counts a chance as against,
 * which keeps the order of the weighted sum.
 */
final class Pool {
  private Pool() {}

  static float[][] odds(List<float[][]> parts, double[] weights, Progress progress) {
    float[][] pooled = new float[parts.get(0).length][];
    for (int j = 0; j < pooled.length; j++) {
      progress.check();
      int disease = j;
      pooled[j] = odds(parts.stream().map(part -> part[disease]).toArray(float[][]::new), weights);
    }
    return pooled;
  }

  /** The odds of the pooled chance in each column. */
  static float[] odds(float[][] parts, double[] weights) {
    float[] pooled = new float[parts[0].length];
    for (int i = 0; i < pooled.length; i++) {
      double inFavour = Double.MIN_NORMAL;
      double against = Double.MIN_NORMAL;
      for (int p = 0; p < parts.length; p++) {
        double share = Math.abs(weights[p]) / (1.0 + parts[p][i]);
        inFavour += weights[p] > 0 ? share * parts[p][i] : share;
        against += weights[p] > 0 ? share : share * parts[p][i];
      }
      pooled[i] = (float) (inFavour / against);
    }
    return pooled;
  }
}
