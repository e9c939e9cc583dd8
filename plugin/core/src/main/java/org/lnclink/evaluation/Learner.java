package org.lnclink.evaluation;

import java.util.function.BiFunction;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.model.Model;

/**
 * A named way to make a Model.
 *
 * @param peakBytes about the most memory that training on one fold takes, which limits how many
 *     folds run at once
 */
public record Learner(String name, Trainer trainer, long peakBytes) {
  /** Trains a model on one fold. Several folds may be trained at once. */
  public interface Trainer {
    /**
     * @param described the Network to compute similarities and embeddings from: the training
     *     Network, or the whole one under the published protocol
     */
    Model train(Network training, Network described, Progress progress);
  }

  /** A learner that needs little memory and has no published protocol of its own. */
  public static Learner of(String name, BiFunction<Network, Progress, Model> trainer) {
    return new Learner(
        name, (training, described, progress) -> trainer.apply(training, progress), 0);
  }
}
