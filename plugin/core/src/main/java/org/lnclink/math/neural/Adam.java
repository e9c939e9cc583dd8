package org.lnclink.math.neural;

import java.util.List;

/** Adam, with decoupled weight decay (AdamW) where the decay is above 0. */
public final class Adam {
  private static final float FIRST = 0.9f;
  private static final float EPSILON = 1e-8f;

  /** Keeps the moments of an idle weight from becoming subnormal, which is slow on many CPUs. */
  private static final float FLOOR = 1e-30f;

  private final List<Parameter> parameters;
  private final double weightDecay;
  private final float second;
  private final float[][] means;
  private final float[][] squares;
  private int steps;

  /** Make it after every layer, since it takes the parameters that there are now. */
  public Adam(Parameters parameters, double weightDecay) {
    this(parameters, weightDecay, 0.999f);
  }

  /**
   * @param second the share of the mean squared gradient that each step keeps (β₂)
   */
  public Adam(Parameters parameters, double weightDecay, float second) {
    this.second = second;
    this.parameters = List.copyOf(parameters.all());
    this.weightDecay = weightDecay;
    means = zeros();
    squares = zeros();
  }

  private float[][] zeros() {
    return parameters.stream().map(p -> new float[p.value().data().length]).toArray(float[][]::new);
  }

  /** The share of the peak rate at a step from 0: up over the first tenth, then down towards 0. */
  public static double warmUpThenDecay(int step, int steps) {
    int warmUp = Math.max(1, steps / 10);
    return step < warmUp ? (step + 1.0) / warmUp : (double) (steps - step) / (steps - warmUp);
  }

  /** Moves every parameter against its gradient, and clears the gradient. */
  public void step(double rate) {
    steps++;
    double correction = Math.sqrt(1 - StrictMath.pow(second, steps));
    float size = (float) (rate * correction / (1 - StrictMath.pow(FIRST, steps)));
    for (int p = 0; p < means.length; p++) {
      Parameter parameter = parameters.get(p);
      float[] gradient = parameter.gradient().data();
      trackMean(means[p], gradient);
      trackSquare(squares[p], gradient, second);
      if (parameter.decays() && weightDecay > 0) {
        parameter.value().scale((float) (1 - rate * weightDecay));
      }
      move(parameter.value().data(), means[p], squares[p], size, (float) (EPSILON * correction));
      parameter.gradient().fill(0);
    }
  }

  private static void trackMean(float[] mean, float[] gradient) {
    for (int i = 0; i < mean.length; i++) {
      mean[i] = FIRST * mean[i] + (1 - FIRST) * gradient[i] + FLOOR;
    }
  }

  private static void trackSquare(float[] square, float[] gradient, float second) {
    for (int i = 0; i < square.length; i++) {
      square[i] = second * square[i] + (1 - second) * gradient[i] * gradient[i] + FLOOR;
    }
  }

  private static void move(float[] value, float[] mean, float[] square, float size, float epsilon) {
    for (int i = 0; i < value.length; i++) {
      value[i] -= size * mean[i] / ((float) Math.sqrt(square[i]) + epsilon);
    }
  }
}
