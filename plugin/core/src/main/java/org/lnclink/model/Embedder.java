package org.lnclink.model;

import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;

/** A {@link Trainer} whose learner is fed embeddings, which can be had without training it. */
public interface Embedder {
  List<Embedding> embeddings(TrainingData data, StageSettings settings, Progress progress);
}
