package org.lnclink.math.neural;

import java.util.Map;
import java.util.function.IntFunction;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Natives;
import org.lnclink.runtime.Progress;
import org.nd4j.linalg.learning.config.Adam;

/**
 * Trains a {@link Perceptron} with Deeplearning4j, on the caller's thread. The result depends on
 * the arguments alone, and the native memory is freed whether it ends, fails or is cancelled.
 */
public final class FeedForward {
  private FeedForward() {}

  /** One term of the loss. Both matrices have a row for each example and a column for each unit. */
  public interface Loss {
    /** Returns the term's value for a layer's outputs, and overwrites the gradient with its own. */
    double measure(Matrix outputs, Matrix gradient);
  }

  /**
   * @param inputs a row for each example
   * @param losses the terms of the loss, by the layer (from 0) whose outputs they judge
   */
  public record Batch(Matrix inputs, Map<Integer, Loss> losses) {
    /** Stands for the last layer in the map of losses. */
    public static final int OUTPUT = -1;
  }

  /**
   * @param rate Adam's learning rate
   * @param penalty adds this times the squared weights to the loss
   */
  public record Plan(int steps, double rate, double penalty) {}

  /**
   * @param losses the loss before each step, with the penalty
   */
  public record Trained(Perceptron network, double[] losses) {}

  /** Takes one step of Adam for each batch. Batches are asked for in order. */
  public static Trained train(
      Perceptron start, IntFunction<Batch> batches, Plan plan, Progress progress) {
    return Natives.withNd4j(
        progress, () -> new Fitting(start, plan, new Adam(plan.rate())).run(batches, progress));
  }
}
