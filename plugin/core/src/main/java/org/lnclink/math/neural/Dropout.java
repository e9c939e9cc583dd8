package org.lnclink.math.neural;

import java.util.SplittableRandom;
import org.lnclink.math.linalg.Elementwise;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;

/**
 * Zeroes a share of the values in training, and scales the rest up to keep the mean. Each run of
 * the mask is copied from a random place in a pool of draws, which is far cheaper than drawing it.
 */
public final class Dropout {
  private static final int PLACES = 1 << 15;
  private static final int RUN = 2048;
  private static final int RUNS_A_TASK = 64;

  private final float[] pool;
  private final SplittableRandom random;
  private int[] places = new int[0];
  private boolean active;
  private Matrix output = new Matrix(0, 0);
  private Matrix inputGradient = output;

  public Dropout(double rate, SplittableRandom source) {
    random = source.split();
    pool = new float[rate == 0 ? 0 : PLACES + RUN];
    for (int i = 0; i < pool.length; i++) {
      pool[i] = random.nextDouble() < rate ? 0 : (float) (1 / (1 - rate));
    }
  }

  /** Outside training, or at a rate of 0, returns the input itself. */
  public Matrix forward(Matrix x, boolean training) {
    active = training && pool.length > 0;
    if (!active) {
      return x;
    }
    places = random.ints((x.data().length + RUN - 1) / RUN, 0, PLACES).toArray();
    output = Matrix.reuse(output, x.rows(), x.columns());
    return mask(x, output);
  }

  public Matrix backward(Matrix gradient) {
    if (!active) {
      return gradient;
    }
    inputGradient = Matrix.reuse(inputGradient, gradient.rows(), gradient.columns());
    return mask(gradient, inputGradient);
  }

  private Matrix mask(Matrix source, Matrix target) {
    float[] values = target.data();
    Parallel.blocks(
        places.length,
        RUNS_A_TASK,
        (first, last) -> {
          for (int run = first; run < last; run++) {
            int from = run * RUN;
            int length = Math.min(RUN, values.length - from);
            System.arraycopy(pool, places[run], values, from, length);
            Elementwise.multiply(source.data(), values, values, from, from + length);
          }
        });
    return target;
  }
}
