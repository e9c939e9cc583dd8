package org.lnclink.neural;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.lnclink.data.Progress;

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

    /** The mean cross-entropy between one logit a row and labels of 0 or 1. */
    public static Batch labelled(Matrix inputs, float[] labels) {
      float[] positives = new float[labels.length];
      float[] negatives = new float[labels.length];
      for (int i = 0; i < labels.length; i++) {
        positives[i] = labels[i] / labels.length;
        negatives[i] = (1 - labels[i]) / labels.length;
      }
      CrossEntropy loss = new CrossEntropy(positives, negatives);
      return new Batch(inputs, Map.of(OUTPUT, loss::measure));
    }
  }

  /**
   * @param rate Adam's learning rate at each step from 0
   * @param weightDecay AdamW's decoupled decay of the weights
   * @param penalty adds this times the squared weights to the loss
   * @param seed for the dropout masks
   */
  public record Plan(
      int steps, IntToDoubleFunction rate, double weightDecay, double penalty, long seed) {}

  /**
   * @param losses the loss before each step, with the penalty
   */
  public record Trained(Perceptron network, double[] losses) {}

  /** Takes one step of Adam for each batch. Batches are asked for in order. */
  public static Trained train(
      Perceptron start, IntFunction<Batch> batches, Plan plan, Progress progress) {
    return Natives.withNd4j(progress, () -> new Fitting(start, plan, true).run(batches, progress));
  }

  /** The same with plain gradient descent, so that one step shows the gradient itself. */
  public static Trained descend(
      Perceptron start, IntFunction<Batch> batches, Plan plan, Progress progress) {
    return Natives.withNd4j(progress, () -> new Fitting(start, plan, false).run(batches, progress));
  }
}
