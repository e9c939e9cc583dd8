package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Side;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.head.Head;
import org.lnclink.model.ranker.head.Heads;
import org.lnclink.model.ranker.head.Task;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.model.ranker.source.lncrnas.Lncrnas;
import org.lnclink.names.DiseaseTree;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Learns to find links that its features have not seen, by hiding some and looking for them. */
public final class LinkRanker {
  /** A feature's importance is its share of the fall in loss in its head's trees. */
  public static final List<Column> IMPORTANCE_COLUMNS =
      List.of(
          Column.text("feature"),
          Column.number("importance"),
          Column.text("group"),
          Column.text("head"));

  /** With fewer links than this, a model is little better than the names' degrees. */
  private static final int FEW_LINKS = 100;

  private LinkRanker() {}

  public record Result(RankerModel model, Table importance) {}

  /**
   * @param ontology gives the hierarchy, and the similarity of two diseases that no given
   *     similarity holds
   * @param similarities of either side, none of which may have seen links
   */
  public static Result train(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      RankerSettings settings,
      Progress progress) {
    RankerModel model = fit(network, ontology, similarities, settings, true, progress);
    HeadScorer scorer = model.scorer();
    return new Result(model, importance(scorer.heads().stored(), scorer.features(progress)));
  }

  /** The same model sooner: it trains its heads for new names only if it is asked about any. */
  public static RankerModel model(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      RankerSettings settings,
      Progress progress) {
    return fit(network, ontology, similarities, settings, false, progress);
  }

  private static RankerModel fit(
      Network network,
      @Nullable Ontology ontology,
      List<Similarity> similarities,
      RankerSettings settings,
      boolean everyHead,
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
    Heads heads =
        new Heads(inputs, settings, tasks(inputs, settings, provenance))
            .trained(task -> everyHead || task == Task.MISSING || task == Task.LATER, progress);
    if (!heads.stored().containsKey(Task.MISSING)) {
      provenance.warn(
          "No hidden link could be told from an unknown pair, as where each lncRNA has one link. Ranks only reflect how well studied each name is.");
    }
    boolean later = heads.stored().containsKey(Task.LATER);
    describe(inputs, later, provenance);
    HeadScorer scorer =
        new HeadScorer(
            heads, new Routing(inputs, later ? (float) settings.laterWeight() : 0, false));
    scorer.features(progress);
    return new RankerModel(scorer, provenance.build(), List.of(), List.of());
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

  private static void describe(RankerInputs inputs, boolean later, Provenance.Builder provenance) {
    Network network = inputs.network();
    provenance
        .fact("uses papers", inputs.literature().isInformative())
        .fact("looks for", (later ? Task.LATER : Task.MISSING).title);
    if (network.cells().size() < FEW_LINKS) {
      provenance.warn(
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
                side.noun(),
                network.names(side).get(unknown[0]),
                side.other().noun()));
      }
    }
  }

  private static Table importance(Map<Task, Head> heads, Features features) {
    List<String> names = new ArrayList<>();
    List<String> groups = new ArrayList<>();
    for (FeatureGroup group : features.groups()) {
      names.addAll(group.names());
      group.names().forEach(name -> groups.add(group.title()));
    }
    Table.Builder table = Table.builder(IMPORTANCE_COLUMNS);
    heads.forEach(
        (task, head) -> {
          double[] gains = head.gains();
          double total = Arrays.stream(gains).sum();
          Arrays.stream(head.scaler().kept())
              .boxed()
              .sorted(Comparator.comparingDouble(f -> -gains[f]))
              .forEach(
                  f ->
                      table.row(
                          names.get(f),
                          total > 0 ? gains[f] / total : 0,
                          groups.get(f),
                          task.title));
        });
    return table.build();
  }
}
