package org.lnclink.model.baseline;

import java.util.List;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.store.Kind;

/** Counts links. */
public final class DegreeTrainer implements Trainer {
  @Override
  public String name() {
    return DegreeProduct.NAME;
  }

  @Override
  public Kind kind() {
    return new Kind(name(), DegreeProduct.class, DegreeProduct::from);
  }

  @Override
  public List<Class<? extends Record>> stages() {
    return List.of();
  }

  @Override
  public Model train(TrainingData data, StageSettings settings, Progress progress) {
    return DegreeProduct.of(data.network());
  }
}
