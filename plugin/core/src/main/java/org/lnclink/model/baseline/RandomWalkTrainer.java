package org.lnclink.model.baseline;

import java.util.List;
import org.lnclink.data.Similarity;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.model.Views;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.store.Kind;

/** Link-free similarities → a random walk with restart. */
public final class RandomWalkTrainer implements Trainer {
  private static final String METHOD = "baseline.method=" + RandomWalkModel.NAME;

  @Override
  public String name() {
    return RandomWalkModel.NAME;
  }

  @Override
  public Kind kind() {
    return new Kind(name(), RandomWalkModel.class, RandomWalkModel::from);
  }

  @Override
  public List<Class<? extends Record>> stages() {
    return List.of(SemanticSettings.class, SequenceSettings.class, BaselineSettings.class);
  }

  @Override
  public boolean usesSequences() {
    return true;
  }

  @Override
  public Model train(TrainingData data, StageSettings settings, Progress progress) {
    BaselineSettings walk = settings.with(METHOD).get(BaselineSettings.class);
    List<Similarity> views = new Views(data, settings, progress).linkFree();
    return data.runner().run(name(), () -> Baseline.train(data.network(), views, walk, progress));
  }

  @Override
  public List<String> implied() {
    return List.of(METHOD);
  }
}
