package org.lnclink.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.FeedForward;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.Perceptron;

/** Checks gradients against central differences. */
public final class Gradients {
  private static final int MOST_CELLS = 12;

  /** A step may cross a rectifier's kink, and a short one drowns in rounding; one must agree. */
  private static final float[] STEPS = {1e-2f, 3e-3f, 1e-3f, 3e-4f};

  private Gradients() {}

  /** Checks what one backward pass has left in the parameters. The loss may run further ones. */
  public static void check(Parameters parameters, DoubleSupplier loss) {
    List<Matrix> gradients = parameters.all().stream().map(p -> p.gradient().copy()).toList();
    for (int p = 0; p < gradients.size(); p++) {
      check("parameter " + p, parameters.all().get(p).value(), gradients.get(p), loss);
    }
  }

  /** Checks what one step of plain descent at rate 1 from this network has subtracted. */
  public static void check(Perceptron start, Supplier<FeedForward.Trained> step) {
    Perceptron after = step.get().network();
    DoubleSupplier loss = () -> step.get().losses()[0];
    for (int l = 0; l < start.layers().size(); l++) {
      Matrix weights = start.weights().get(l);
      Matrix bias = start.biases().get(l);
      check("weights " + l, weights, weights.copy().add(-1, after.weights().get(l)), loss);
      check("bias " + l, bias, bias.copy().add(-1, after.biases().get(l)), loss);
    }
  }

  /** Checks cells spread over the matrix, to 1% of its largest gradient. */
  public static void check(String what, Matrix value, Matrix gradient, DoubleSupplier loss) {
    float[] expected = gradient.data().clone();
    double largest = 0;
    for (float slope : expected) {
      largest = Math.max(largest, Math.abs(slope));
    }
    double tolerance = 0.01 * largest + 1e-4 * Math.abs(loss.getAsDouble());
    for (int i = 0; i < expected.length; i += (expected.length / MOST_CELLS) | 1) {
      double measured = Double.NaN;
      for (int s = 0; s < STEPS.length && !(Math.abs(measured - expected[i]) <= tolerance); s++) {
        measured = slope(value.data(), i, STEPS[s], loss);
      }
      assertThat((double) expected[i])
          .as("%s, cell %d", what, i)
          .isCloseTo(measured, within(tolerance));
    }
  }

  private static double slope(float[] values, int cell, float step, DoubleSupplier loss) {
    float original = values[cell];
    values[cell] = original + step;
    double above = loss.getAsDouble();
    values[cell] = original - step;
    double below = loss.getAsDouble();
    values[cell] = original;
    return (above - below) / (2 * step);
  }
}
