package org.lnclink.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.model.biology.BiologySimilarity;
import org.lnclink.model.biology.BiologySimilaritySettings;
import org.lnclink.model.biology.BiologySimilaritySettings.ComparedBy;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.FunctionalSimilarity;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SimilarityFusion;

/** The similarities that models are wired from, each computed by its stage when it is asked for. */
public record Views(TrainingData data, StageSettings settings, Progress progress) {
  /** How many node × node matrices a model over dense views holds at its peak. */
  private static final int DENSE_MATRICES = 8;

  public Views {
    progress = progress.quiet();
  }

  public static long peakBytes(Network network) {
    long nodes = network.lncrnas().size() + network.diseases().size();
    return DENSE_MATRICES * nodes * nodes * Float.BYTES;
  }

  public static List<Similarity> present(@Nullable Similarity... views) {
    return Stream.of(views).filter(Objects::nonNull).toList();
  }

  /** The similarity of the diseases, or null where nothing is known about them. */
  public @Nullable Similarity diseases() {
    Network network = data.described();
    return data.runner()
        .run(
            "semantic",
            () -> Optional.ofNullable(data.knowledge().diseasesOf(network, settings, progress)),
            network,
            settings.get(SemanticSettings.class))
        .orElse(null);
  }

  /** The views that have seen no link. */
  public List<Similarity> linkFree() {
    return present(diseases(), data.knowledge().sequenceSimilarity());
  }

  public @Nullable Similarity functional(@Nullable Similarity diseases) {
    Network network = data.described();
    return diseases == null
        ? null
        : data.runner()
            .run(
                "functional",
                () -> FunctionalSimilarity.compute(network, diseases, progress),
                network,
                diseases);
  }

  /** The similarity by profiles or by partners, or null where there is no such table. */
  public @Nullable Similarity biology(ComparedBy source) {
    Network network = data.described();
    Biology biology = data.knowledge().biology();
    BiologySimilaritySettings by = new BiologySimilaritySettings(source);
    return !BiologySimilarity.canCompare(biology, source)
        ? null
        : data.runner()
            .run(
                "biology",
                () -> BiologySimilarity.compute(network, biology, by, progress),
                network,
                by);
  }

  /** The mean of these views. */
  public Similarity mean(List<Similarity> views) {
    FusionSettings mean = Settings.of(FusionSettings.class, "rule=mean");
    return views.size() == 1
        ? views.get(0)
        : data.runner()
            .run("fusion", () -> SimilarityFusion.fuse(views, mean, progress), views, mean);
  }

  public Similarity gip(Side side) {
    Network network = data.described();
    GipSettings gip = settings.get(GipSettings.class).on(side);
    return data.runner()
        .run("gip", () -> GipSimilarity.compute(network, gip, progress), network, gip);
  }

  /** A view fused with its side's GIP kernel, or the kernel alone where there is no view. */
  public Similarity withGip(@Nullable Similarity first, Side side) {
    Similarity gip = gip(side);
    FusionSettings fusion = settings.get(FusionSettings.class);
    return first == null
        ? gip
        : data.runner()
            .run(
                "fusion",
                () -> SimilarityFusion.fuse(List.of(first, gip), fusion, progress),
                first,
                gip,
                fusion);
  }

  /** GCN-Attention's embedding of these views. */
  public Embedding convolved(List<Similarity> views, Progress own) {
    Network network = data.described();
    GcnSettings gcn = settings.get(GcnSettings.class);
    return data.runner()
        .run(
            "gcn",
            () -> GcnAttention.train(network, views, gcn, own).embedding(),
            network,
            views,
            gcn);
  }
}
