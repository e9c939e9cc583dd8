package org.lnclink.pipeline;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.data.Side;
import org.lnclink.data.Similarity;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.embedding.Nafs;
import org.lnclink.embedding.NafsSettings;
import org.lnclink.embedding.Sdne;
import org.lnclink.embedding.SdneSettings;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.Baseline;
import org.lnclink.model.baseline.BaselineSettings;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.model.ranker.LinkRanker;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.stack.StackSettings;
import org.lnclink.model.stack.StackingEnsemble;
import org.lnclink.model.transformer.TransformerFusion;
import org.lnclink.model.transformer.TransformerSettings;
import org.lnclink.similarity.FunctionalSimilarity;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SimilarityFusion;

/**
 * The stages of each model, connected as its nodes are in KNIME.
 *
 * @param training the links that the learner is fitted to
 * @param described the links that similarities and embeddings come from: the same, except under the
 *     published protocol
 */
record Wiring(
    Network training, Network described, Knowledge knowledge, Configuration configuration) {

  Model ranker(Progress progress) {
    return LinkRanker.model(
        training,
        knowledge.ontology(),
        linkFreeViews(progress),
        configuration.get(RankerSettings.class),
        progress);
  }

  Model degree() {
    return DegreeProduct.of(training);
  }

  Model randomWalk(Progress progress) {
    BaselineSettings settings =
        configuration.with("baseline.method=random-walk").get(BaselineSettings.class);
    return Baseline.train(training, linkFreeViews(progress), settings, progress);
  }

  Model nagtlda(Progress progress) {
    Features features = nagtldaFeatures(progress.part(0, 0.3));
    return TransformerFusion.train(
            training,
            features.global(),
            features.local(),
            features.structural(),
            configuration.get(TransformerSettings.class),
            progress.part(0.3, 1))
        .model();
  }

  private record Features(Embedding global, Embedding local, Embedding structural) {}

  /** A method of its own, so that the similarities are freed before the transformer trains. */
  private Features nagtldaFeatures(Progress progress) {
    Progress quiet = progress.quiet();
    Similarity semantic = knowledge.diseasesOf(described, configuration, quiet);
    Similarity lncrnas = withGip(functional(semantic, quiet), Side.LNCRNA, quiet);
    Similarity diseases = withGip(semantic, Side.DISEASE, quiet);
    Nafs.Result smoothed =
        Nafs.embed(
            described,
            lncrnas,
            diseases,
            configuration.get(NafsSettings.class),
            progress.part(0, 0.5));
    Embedding local =
        configuration.get(NagtldaSettings.class).local() == NagtldaSettings.Local.NAFS
            ? smoothed.local()
            : convolve(List.of(lncrnas, diseases), quiet);
    Embedding structural =
        Sdne.embed(lncrnas, diseases, configuration.get(SdneSettings.class), progress.part(0.5, 1))
            .embedding();
    return new Features(smoothed.global(), local, structural);
  }

  Model magcnse(Progress progress) {
    Embedding embedding = convolve(magcnseViews(progress.quiet()), progress.part(0, 0.4));
    return StackingEnsemble.train(
            training,
            List.of(embedding),
            configuration.get(StackSettings.class),
            progress.part(0.4, 1))
        .model();
  }

  private List<Similarity> magcnseViews(Progress progress) {
    MagcnseSettings wanted = configuration.get(MagcnseSettings.class);
    Similarity semantic = knowledge.diseasesOf(described, configuration, progress);
    return present(
        wanted.functional() ? functional(semantic, progress) : null,
        wanted.sequence() ? knowledge.sequenceSimilarity() : null,
        wanted.lncrnaGip() ? gip(Side.LNCRNA, progress) : null,
        wanted.semantic() ? semantic : null,
        wanted.diseaseGip() ? gip(Side.DISEASE, progress) : null);
  }

  private Embedding convolve(List<Similarity> views, Progress progress) {
    return GcnAttention.train(described, views, configuration.get(GcnSettings.class), progress)
        .embedding();
  }

  private List<Similarity> linkFreeViews(Progress progress) {
    return present(
        knowledge.diseasesOf(training, configuration, progress.quiet()),
        knowledge.sequenceSimilarity());
  }

  private @Nullable Similarity functional(@Nullable Similarity diseases, Progress progress) {
    return diseases == null ? null : FunctionalSimilarity.compute(described, diseases, progress);
  }

  private Similarity gip(Side side, Progress progress) {
    return GipSimilarity.compute(
        described, configuration.get(GipSettings.class).on(side), progress);
  }

  private Similarity withGip(@Nullable Similarity first, Side side, Progress progress) {
    Similarity gip = gip(side, progress);
    return first == null
        ? gip
        : SimilarityFusion.fuse(
            List.of(first, gip), configuration.get(FusionSettings.class), progress);
  }

  private static List<Similarity> present(@Nullable Similarity... views) {
    return Stream.of(views).filter(Objects::nonNull).toList();
  }
}
