package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.RnaType;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Side;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.ranker.biology.BiologyScorer;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.head.Heads;
import org.lnclink.model.ranker.head.Task;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.model.ranker.source.lncrnas.Lncrnas;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Learns to find links that its features have not seen, by hiding some and looking for them. */
public final class LinkRanker {

  /** With fewer links than this, a model is little better than the names' degrees. */
  private static final int FEW_LINKS = 100;

  private LinkRanker() {}

  public record Result(RankerModel model, Table importance) {}

  /** As {@link #model}, with every head trained, and with the importance of their features. */
  public static Result train(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      Biology biology,
      RankerSettings settings,
      Progress progress) {
    RankerModel model =
        model(network, ontology, similarities, biology, settings, progress.part(0, 0.7))
            .completed(progress.part(0.7, 1));
    return new Result(model, model.importance(progress));
  }

  /**
   * A model that trains its heads for new names only if it is asked about any.
   *
   * @param ontology gives the hierarchy, and the similarity of two diseases that no given
   *     similarity holds
   * @param similarities of either side, none of which may have seen links
   */
  public static RankerModel model(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      Biology biology,
      RankerSettings settings,
      Progress progress) {
    Provenance.Builder provenance = read(network, ontology, similarities, settings);
    int columns = network.diseases().size();
    Memory.requireMatrices(
        "Link Ranker: a set of disease tables", Features.MATRICES + 2, columns, columns);
    progress.report(0, "Comparing names");
    RankerInputs inputs =
        new RankerInputs(
            network,
            Lncrnas.of(network, of(Side.LNCRNA, similarities), progress),
            Diseases.of(network, ontology, of(Side.DISEASE, similarities), progress));
    return fit(
        inputs,
        biology.isEmpty() ? null : BiologyIndex.of(biology, network, ontology),
        settings,
        provenance,
        progress);
  }

  static RankerModel fit(
      RankerInputs inputs,
      @Nullable BiologyIndex index,
      RankerSettings settings,
      Provenance.Builder provenance,
      Progress progress) {
    double forLinks = index == null ? 1 : 0.6;
    Heads heads =
        new Heads(inputs, settings, tasks(inputs, settings, provenance))
            .trained(
                task -> task == Task.MISSING || task == Task.LATER, progress.part(0, forLinks));
    if (!heads.stored().containsKey(Task.MISSING)) {
      provenance.warn(
          Severity.SERIOUS,
          "No hidden link could be told from an unknown pair, as where each lncRNA has one link. Ranks only reflect how well studied each name is.");
    }
    boolean later = heads.stored().containsKey(Task.LATER);
    BiologyScorer biology =
        index == null
            ? null
            : BiologyScorer.train(
                inputs, index, later, heads.members(), settings, progress.part(forLinks, 1));
    describe(
        inputs,
        later,
        name -> biology != null && biology.isUnstudied(biology.index().lncrna(name)),
        provenance);
    if (biology != null) {
      biology.describe(inputs.network(), provenance);
    }
    HeadScorer scorer =
        new HeadScorer(
            heads, new Routing(inputs, later ? (float) settings.laterWeight() : 0, false));
    scorer.features(progress);
    return new RankerModel(scorer, biology, provenance.build(), Additions.NONE, null);
  }

  private static List<Task> tasks(
      RankerInputs inputs, RankerSettings settings, Provenance.Builder provenance) {
    List<Task> tasks = new ArrayList<>(List.of(Task.MISSING));
    if (inputs.literature().isDated() && settings.laterWeight() > 0) {
      if (inputs.network().provenance().latest(Network.HIDDEN_LINKS).isPresent()) {
        provenance.warn(
            "This fold hides links of every age, so the Link Ranker looks for missing links. On the"
                + " whole table it looks for later ones: split by time to evaluate that.");
      } else {
        tasks.add(Task.LATER);
      }
    }
    if (inputs.diseases().hasSimilarity()) {
      tasks.add(Task.NEW_DISEASE);
    }
    if (inputs.lncrnas().hasSimilarity()) {
      tasks.add(Task.NEW_LNCRNA);
    }
    return tasks;
  }

  private static List<Similarity> of(Side side, List<Similarity> similarities) {
    return similarities.stream().filter(similarity -> similarity.side() == side).toList();
  }

  private static Provenance.Builder read(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      RankerSettings settings) {
    if (network.cells().size() == 0) {
      throw new InputException("Link Ranker: the network has no links to learn from.");
    }
    Provenance.Builder provenance = Provenance.of(settings).read(network);
    for (Similarity similarity : similarities) {
      LinkFreeInputs.require(similarity, network);
      Side side = similarity.side();
      provenance
          .read(similarity)
          .join(side, network.names(side), similarity.view() + " similarity", similarity.names());
    }
    if (ontology != null) {
      provenance
          .read(ontology)
          .join(
              Side.DISEASE,
              network.diseases(),
              "ontology",
              DiseaseTree.of(network, ontology).found());
    }
    return provenance;
  }

  private static void describe(
      RankerInputs inputs,
      boolean later,
      Predicate<String> inCatalogue,
      Provenance.Builder provenance) {
    Network network = inputs.network();
    provenance
        .fact("uses papers", inputs.literature().isInformative())
        .fact("looks for", (later ? Task.LATER : Task.MISSING).title);
    if (network.cells().size() < FEW_LINKS) {
      provenance.warn(
          Severity.SERIOUS,
          "With only " + network.cells().size() + " links to learn from, ranks are unreliable.");
    }
    for (Side side : Side.values()) {
      int[][] links = network.cells().neighbours(side);
      int[] unknown =
          IntStream.range(0, links.length)
              .filter(n -> links[n].length == 0)
              .filter(
                  n ->
                      side == Side.LNCRNA
                          ? !inputs.lncrnas().hasNeighbours(n)
                              && !inCatalogue.test(network.lncrnas().get(n))
                          : !inputs.isLikeAnyLinked(inputs.diseases().get(n)))
              .toArray();
      if (unknown.length > 0) {
        provenance.warn(
            String.format(
                Locale.ROOT,
                "Nothing is known about %d of %d %ss, such as \"%s\": with no links and nothing"
                    + " similar, their candidates only reflect how well studied each %s is.",
                unknown.length,
                links.length,
                RnaType.noun(network, side),
                network.names(side).get(unknown[0]),
                RnaType.noun(network, side.other())));
      }
    }
  }
}
