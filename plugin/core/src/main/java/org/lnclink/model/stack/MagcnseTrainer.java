package org.lnclink.model.stack;

import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.model.Embedder;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.model.Views;
import org.lnclink.model.biology.BiologySimilaritySettings.ComparedBy;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SequenceSettings;
import org.lnclink.store.Kind;

/** Functional, sequence, semantic and both GIP views → GCN-Attention → Stacking Ensemble. */
public final class MagcnseTrainer implements Trainer, Embedder {
  @Override
  public String name() {
    return "magcnse";
  }

  @Override
  public Kind kind() {
    return new Kind(name(), StackModel.class, StackModel::from);
  }

  @Override
  public List<Class<? extends Record>> stages() {
    return List.of(
        SemanticSettings.class,
        GipSettings.class,
        SequenceSettings.class,
        MagcnseSettings.class,
        GcnSettings.class,
        StackSettings.class);
  }

  @Override
  public boolean usesSequences() {
    return true;
  }

  @Override
  public long peakBytes(Network network) {
    return Views.peakBytes(network);
  }

  @Override
  public List<Embedding> embeddings(TrainingData data, StageSettings settings, Progress progress) {
    Views views = new Views(data, settings, progress);
    return List.of(views.convolved(chosen(views, settings.get(MagcnseSettings.class)), progress));
  }

  @Override
  public Model train(TrainingData data, StageSettings settings, Progress progress) {
    List<Embedding> embeddings = embeddings(data, settings, progress.part(0, 0.4));
    return data.runner()
        .run(
            "stack",
            () ->
                StackingEnsemble.train(
                        data.network(),
                        embeddings,
                        settings.get(StackSettings.class),
                        progress.part(0.4, 1))
                    .model());
  }

  private static List<Similarity> chosen(Views views, MagcnseSettings wanted) {
    Similarity semantic = views.diseases();
    return Views.present(
        wanted.functional() ? views.functional(semantic) : null,
        wanted.sequence() ? views.data().knowledge().sequenceSimilarity() : null,
        wanted.lncrnaGip() ? views.gip(Side.LNCRNA) : null,
        wanted.semantic() ? semantic : null,
        wanted.diseaseGip() ? views.gip(Side.DISEASE) : null,
        wanted.profiles() ? views.biology(ComparedBy.PROFILES) : null,
        wanted.partners() ? views.biology(ComparedBy.PARTNERS) : null);
  }
}
