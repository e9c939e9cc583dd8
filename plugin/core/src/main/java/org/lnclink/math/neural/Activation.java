package org.lnclink.math.neural;

import java.util.Arrays;
import org.lnclink.math.linalg.Elementwise;

/** What follows a layer of a {@link Perceptron}. The names are part of the stored format. */
public enum Activation {
  IDENTITY {
    @Override
    void apply(float[] values, float[] slopes, int count) {
      Arrays.fill(slopes, 0, count, 1);
    }
  },
  LEAKY_RELU {
    @Override
    void apply(float[] values, float[] slopes, int count) {
      Elementwise.rectifierSlopes(values, Rectifier.LEAK, slopes, count);
      Elementwise.multiply(values, slopes, values, 0, count);
    }
  },
  TANH {
    /** tanh x = 2σ(2x) − 1. */
    @Override
    void apply(float[] values, float[] slopes, int count) {
      for (int i = 0; i < count; i++) {
        values[i] *= 2;
      }
      Elementwise.sigmoid(values, slopes, count);
      for (int i = 0; i < count; i++) {
        float tanh = 2 * slopes[i] - 1;
        values[i] = tanh;
        slopes[i] = 1 - tanh * tanh;
      }
    }
  };

  /** Replaces the first values by their activations, and gives the derivative at each. */
  abstract void apply(float[] values, float[] slopes, int count);
}
