package org.lnclink.model.ranker;

import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.model.Views;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.store.Kind;

/** Link-free similarities → the Link Ranker. */
public final class RankerTrainer implements Trainer {
  /** What the training rows take for each link, until rounds start to be skipped. */
  private static final int BYTES_A_LINK = 35_000;

  private static final int MOST_LINKS = 8_500;

  @Override
  public String name() {
    return "ranker";
  }

  @Override
  public Kind kind() {
    return new Kind(name(), RankerModel.class, RankerModel::from);
  }

  @Override
  public List<Class<? extends Record>> stages() {
    return List.of(SemanticSettings.class, SequenceSettings.class, RankerSettings.class);
  }

  @Override
  public boolean usesSequences() {
    return true;
  }

  @Override
  public long peakBytes(Network network) {
    long diseases = network.diseases().size();
    return (long) BYTES_A_LINK * Math.min(MOST_LINKS, network.cells().size())
        + (Features.MATRICES + 2) * diseases * diseases * Float.BYTES;
  }

  @Override
  public Model train(TrainingData data, StageSettings settings, Progress progress) {
    List<Similarity> views = new Views(data, settings, progress).linkFree();
    return data.runner()
        .run(
            name(),
            () ->
                LinkRanker.model(
                    data.network(),
                    data.knowledge().ontology(),
                    views,
                    data.knowledge().biology(),
                    settings.get(RankerSettings.class),
                    progress));
  }

  @Override
  public boolean scoresNewNames() {
    return true;
  }
}
