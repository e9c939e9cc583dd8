package org.lnclink.model.transformer;

import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.embedding.Nafs;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.embedding.Sdne;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.model.Embedder;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.model.Views;
import org.lnclink.model.biology.BiologySimilaritySettings.ComparedBy;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.store.Kind;

/** Functional and semantic similarity, each fused with GIP → NAFS and SDNE → Transformer Fusion. */
public final class NagtldaTrainer implements Trainer, Embedder {
  @Override
  public String name() {
    return "nagtlda";
  }

  @Override
  public Kind kind() {
    return new Kind(name(), TransformerModel.class, TransformerModel::from);
  }

  @Override
  public List<Class<? extends Record>> stages() {
    return List.of(
        SemanticSettings.class,
        GipSettings.class,
        FusionSettings.class,
        NagtldaSettings.class,
        NafsSettings.class,
        GcnSettings.class,
        SdneSettings.class,
        TransformerSettings.class);
  }

  @Override
  public long peakBytes(Network network) {
    return Views.peakBytes(network);
  }

  @Override
  public Model train(TrainingData data, StageSettings settings, Progress progress) {
    Embeddings features = embed(data, settings, progress.part(0, 0.3));
    return data.runner()
        .run(
            "transformer",
            () ->
                TransformerFusion.train(
                        data.network(),
                        features.global(),
                        features.local(),
                        features.structural(),
                        settings.get(TransformerSettings.class),
                        progress.part(0.3, 1))
                    .model());
  }

  @Override
  public List<Embedding> embeddings(TrainingData data, StageSettings settings, Progress progress) {
    Embeddings all = embed(data, settings, progress);
    return List.of(all.global(), all.local(), all.structural());
  }

  private record Embeddings(Embedding global, Embedding local, Embedding structural) {}

  /** A method of its own, so that the similarities are freed before the transformer trains. */
  private static Embeddings embed(TrainingData data, StageSettings settings, Progress progress) {
    Views views = new Views(data, settings, progress);
    Similarity semantic = views.diseases();
    NagtldaSettings wiring = settings.get(NagtldaSettings.class);
    Similarity lncrnas =
        views.mean(
            Views.present(
                views.withGip(views.functional(semantic), Side.LNCRNA),
                wiring.profiles() ? views.biology(ComparedBy.PROFILES) : null,
                wiring.partners() ? views.biology(ComparedBy.PARTNERS) : null));
    Similarity diseases = views.withGip(semantic, Side.DISEASE);
    NafsSettings nafs = settings.get(NafsSettings.class);
    Nafs.Result smoothed =
        data.runner()
            .run(
                "nafs",
                () -> Nafs.embed(data.described(), lncrnas, diseases, nafs, progress.part(0, 0.5)),
                lncrnas,
                diseases,
                nafs);
    Embedding local =
        wiring.local() == NagtldaSettings.Local.NAFS
            ? smoothed.local()
            : views.convolved(List.of(lncrnas, diseases), progress.quiet());
    SdneSettings sdne = settings.get(SdneSettings.class);
    Embedding structural =
        data.runner()
            .run(
                "sdne",
                () -> Sdne.embed(lncrnas, diseases, sdne, progress.part(0.5, 1)).embedding(),
                lncrnas,
                diseases,
                sdne);
    return new Embeddings(smoothed.global(), local, structural);
  }
}
