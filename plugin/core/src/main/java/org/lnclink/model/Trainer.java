package org.lnclink.model;

import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.store.Kind;

/** The one wiring of a model's stages, from what is known to a {@link Model}. */
public interface Trainer {
  /** What flags and results call the model. */
  String name();

  /** How its models are stored. */
  Kind kind();

  /** The settings that change the model, in the order that data flows. */
  List<Class<? extends Record>> stages();

  /** Several trainings may run at once. */
  Model train(TrainingData data, StageSettings settings, Progress progress);

  /** The assignments that choosing this model stands for. */
  default List<String> implied() {
    return List.of();
  }

  /** Whether its models can score names that the network lacks, from what else is known of them. */
  default boolean scoresNewNames() {
    return false;
  }

  /** Whether the costly similarity of sequences is worth computing for it. */
  default boolean usesSequences() {
    return false;
  }

  /** About the most memory that one training takes, which limits how many run at once. */
  default long peakBytes(Network network) {
    return 0;
  }
}
