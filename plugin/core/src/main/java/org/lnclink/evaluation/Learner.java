package org.lnclink.evaluation;

import org.lnclink.data.Network;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.StageRunner;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;

/**
 * A model with its settings, under the name that its results have.
 *
 * @param peakBytes about the most memory that training on one fold takes, which limits how many
 *     folds run at once
 */
public record Learner(String name, Fitter fitter, long peakBytes) {
  /** Trains a model on one fold. Several folds may be trained at once. */
  public interface Fitter {
    /**
     * @param described the Network to compute similarities and embeddings from: the training
     *     Network, or the whole one under the published protocol
     */
    Model train(Network training, Network described, Progress progress);
  }

  public static Learner of(
      Trainer trainer, Network whole, Knowledge knowledge, StageSettings settings) {
    return new Learner(
        trainer.name(),
        (training, described, progress) ->
            trainer.train(
                new TrainingData(training, described, knowledge, StageRunner.DIRECT),
                settings,
                progress),
        trainer.peakBytes(whole));
  }
}
