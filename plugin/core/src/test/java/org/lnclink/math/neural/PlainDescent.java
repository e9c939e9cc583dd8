package org.lnclink.math.neural;

import org.lnclink.math.linalg.Natives;
import org.lnclink.runtime.Progress;
import org.nd4j.linalg.learning.config.Sgd;

/** Trains by plain gradient descent, so that one step shows the gradient itself. */
public final class PlainDescent {
  private PlainDescent() {}

  public static FeedForward.Trained step(
      Perceptron start, FeedForward.Batch batch, FeedForward.Plan plan) {
    return Natives.withNd4j(
        Progress.NONE,
        () -> new Fitting(start, plan, new Sgd(plan.rate())).run(step -> batch, Progress.NONE));
  }
}
