package org.lnclink.benchmarks;

import static org.lnclink.data.Progress.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Side;
import org.lnclink.data.Similarity;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.embedding.Nafs;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.embedding.Sdne;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.model.Model;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.model.stack.StackingEnsemble;
import org.lnclink.model.transformer.TransformerFusion;
import org.lnclink.model.transformer.TransformerSettings;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Knowledge;
import org.lnclink.pipeline.MagcnseSettings;
import org.lnclink.pipeline.NagtldaSettings;
import org.lnclink.pipeline.Pipeline;
import org.lnclink.similarity.FunctionalSimilarity;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SimilarityFusion;

/**
 * The command line's models on one Network, stage by stage. Each stage is timed, and runs only once
 * for the same inputs and settings, so that variants share their embeddings.
 */
final class Chain {
  private final Network described;
  private final Knowledge knowledge;
  private final ObjLongConsumer<String> nanoseconds;
  private final Map<List<Object>, Object> results = new HashMap<>();

  /**
   * @param described what similarities and embeddings are computed from
   * @param nanoseconds is told how long each stage took
   */
  Chain(Network described, Knowledge knowledge, ObjLongConsumer<String> nanoseconds) {
    this.described = described;
    this.knowledge = knowledge;
    this.nanoseconds = nanoseconds;
  }

  Model train(Pipeline pipeline, Network training, Configuration all) {
    return switch (pipeline) {
      case NAGTLDA -> nagtlda(training, all);
      case MAGCNSE -> magcnse(training, all);
      default -> timed(pipeline.key(), () -> pipeline.train(training, knowledge, all, NONE));
    };
  }

  private Model nagtlda(Network training, Configuration all) {
    Similarity lncrnas = fused(functional(all), gip(Side.LNCRNA, all), all);
    Similarity diseases = fused(semantic(all), gip(Side.DISEASE, all), all);
    NafsSettings nafs = all.get(NafsSettings.class);
    Nafs.Result smoothed =
        once(
            "nafs",
            () -> Nafs.embed(described, lncrnas, diseases, nafs, NONE),
            lncrnas,
            diseases,
            nafs);
    Embedding local =
        all.get(NagtldaSettings.class).local() == NagtldaSettings.Local.NAFS
            ? smoothed.local()
            : convolved(List.of(lncrnas, diseases), all);
    SdneSettings sdne = all.get(SdneSettings.class);
    Embedding structural =
        once("sdne", () -> Sdne.embed(lncrnas, diseases, sdne, NONE), lncrnas, diseases, sdne)
            .embedding();
    TransformerSettings settings = all.get(TransformerSettings.class);
    return timed(
            "transformer",
            () ->
                TransformerFusion.train(
                    training, smoothed.global(), local, structural, settings, NONE))
        .model();
  }

  private Model magcnse(Network training, Configuration all) {
    MagcnseSettings wanted = all.get(MagcnseSettings.class);
    List<@Nullable Similarity> views = new ArrayList<>();
    views.add(wanted.functional() ? functional(all) : null);
    views.add(wanted.sequence() ? knowledge.sequenceSimilarity() : null);
    views.add(wanted.lncrnaGip() ? gip(Side.LNCRNA, all) : null);
    views.add(wanted.semantic() ? semantic(all) : null);
    views.add(wanted.diseaseGip() ? gip(Side.DISEASE, all) : null);
    List<Embedding> embedding =
        List.of(convolved(views.stream().filter(Objects::nonNull).toList(), all));
    StackSettings settings = all.get(StackSettings.class);
    return timed("stack", () -> StackingEnsemble.train(training, embedding, settings, NONE))
        .model();
  }

  private Embedding convolved(List<Similarity> views, Configuration all) {
    GcnSettings settings = all.get(GcnSettings.class);
    return once("gcn", () -> GcnAttention.train(described, views, settings, NONE), views, settings)
        .embedding();
  }

  private Similarity semantic(Configuration all) {
    return once(
        "semantic",
        () -> Objects.requireNonNull(knowledge.diseasesOf(described, all, NONE)),
        all.get(SemanticSettings.class));
  }

  private Similarity functional(Configuration all) {
    Similarity diseases = semantic(all);
    return once(
        "functional", () -> FunctionalSimilarity.compute(described, diseases, NONE), diseases);
  }

  private Similarity gip(Side side, Configuration all) {
    GipSettings settings = all.get(GipSettings.class).on(side);
    return once("gip", () -> GipSimilarity.compute(described, settings, NONE), settings);
  }

  private Similarity fused(Similarity first, Similarity gip, Configuration all) {
    FusionSettings settings = all.get(FusionSettings.class);
    List<Similarity> views = List.of(first, gip);
    return once("fusion", () -> SimilarityFusion.fuse(views, settings, NONE), views, settings);
  }

  @SuppressWarnings("unchecked") // A stage's name decides the type of its result.
  private <T> T once(String stage, Supplier<T> work, Object... inputs) {
    return (T)
        results.computeIfAbsent(List.of(stage, Arrays.asList(inputs)), key -> timed(stage, work));
  }

  <T> T timed(String stage, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    nanoseconds.accept(stage, System.nanoTime() - start);
    return result;
  }
}
