package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.LongTable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Side;
import org.lnclink.model.Negatives;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;
import org.lnclink.split.Ranked;
import org.lnclink.store.PackedProvenance;

/** Writes pairs as rows of features, so that any learner of tables can be trained and evaluated. */
public final class PairFeatures {
  /** The column property that holds what lies behind the features. */
  public static final String PROPERTY = "org.lnclink.provenance";

  public static final Table.Column LABEL = Table.Column.text("label");

  /** The column property that marks a feature. */
  private static final String FEATURE = "org.lnclink.feature";

  /** What the sets of pairs hold for each, while they are built. */
  private static final long BYTES_A_PAIR = 64;

  private PairFeatures() {}

  /**
   * @param training lncrna, disease, the features, and a label that is "link" or "unknown"
   * @param toScore the same columns without the label, in an order that tells nothing of it
   * @param answers the label of each row to score, which is missing where the fold cannot test the
   *     pair fairly or there is no fold
   */
  public record Result(
      LongTable training, LongTable toScore, LongTable answers, Provenance provenance) {}

  /** The features that one side of one embedding gives. */
  public record Block(Side side, String kind, int width) {}

  private record Filled(Block block, float[][] rows) {}

  /**
   * @param network the links to learn from; with a fold, its training Network
   */
  public static Result build(
      Network network,
      List<Embedding> embeddings,
      @Nullable Fold fold,
      PairSettings settings,
      Progress progress) {
    Provenance.Builder made = Provenance.of(settings).read(network);
    List<Filled> blocks = blocks(network, embeddings, made);
    Cells links = network.cells();
    long wanted = (long) settings.negatives() * links.size();
    Cells negatives = Negatives.sample(network, wanted, new SplittableRandom(settings.seed()));
    PairChoice which = settings.toScore();
    if (which == PairChoice.TEST && (fold == null || fold.exam().usesAllPairs())) {
      which = PairChoice.ALL;
    }
    long scoredCount = count(network, fold, which);
    Memory.require(
        "A list of " + scoredCount + " pairs (see \"Pairs to score\")", BYTES_A_PAIR * scoredCount);
    progress.report(0, "Listing the pairs");
    Cells toScore = toScore(network, fold, which);
    if (toScore.size() < scoredCount) {
      throw new InputException(
          "Pair Features: the Network lacks names that the Fold has. Connect the training Network"
              + " from the same Hold Out node.");
    }
    Provenance provenance =
        made.fact("links", links.size())
            .fact("negatives", negatives.size())
            .fact("pairs to score", toScore.size())
            .fact("features", blocks.stream().mapToInt(one -> one.block().width()).sum())
            .build();
    // The record rides on the two columns of names, which any table that can be evaluated keeps.
    List<Table.Column> columns =
        columns(
            blocks.stream().map(Filled::block).toList(),
            Map.of(PROPERTY, PackedProvenance.pack(provenance)));
    Cells labelled = links.union(negatives);
    return new Result(
        new LongTable(
            labelled(columns),
            labelled.size(),
            (table, k) -> {
              add(network, blocks, labelled, k, table);
              table.cell(label(links, labelled, k));
            }),
        new LongTable(
            columns, toScore.size(), (table, k) -> add(network, blocks, toScore, k, table)),
        answers(network, fold, which, toScore),
        provenance);
  }

  private static String label(Cells links, Cells pairs, int k) {
    return links.contains(pairs.rowOf(k), pairs.columnOf(k)) ? "link" : "unknown";
  }

  private static LongTable answers(
      Network network, @Nullable Fold fold, PairChoice which, Cells toScore) {
    if (fold == null) {
      return new LongTable(List.of(LABEL), toScore.size(), (table, k) -> table.cell(""));
    }
    Cells tested = placed(fold, which.of(fold.exam()), network);
    Cells hidden = placed(fold, fold.exam().hidden(), network);
    return new LongTable(
        List.of(LABEL),
        toScore.size(),
        (table, k) ->
            table.cell(
                tested.contains(toScore.rowOf(k), toScore.columnOf(k))
                    ? label(hidden, toScore, k)
                    : ""));
  }

  /**
   * The columns of the pairs to score. Within a side, the blocks are in the order of the
   * embeddings.
   */
  public static List<Table.Column> columns(List<Block> blocks) {
    return columns(blocks, Map.of());
  }

  /** The columns of the labelled pairs, from those of the pairs to score. */
  public static List<Table.Column> labelled(List<Table.Column> columns) {
    return Stream.concat(columns.stream(), Stream.of(LABEL)).toList();
  }

  /** Whether a column is one of this stage's features, which an evaluation need not read. */
  public static boolean isFeature(Table.Column column) {
    return column.properties().containsKey(FEATURE);
  }

  /** What lies behind those columns of a table that came from this stage. */
  static List<Provenance> provenanceIn(Table table) {
    return table.columns().stream()
        .map(column -> column.properties().getOrDefault(PROPERTY, ""))
        .filter(packed -> !packed.isEmpty())
        .distinct()
        .map(packed -> PackedProvenance.unpack(packed, table.name()))
        .toList();
  }

  private static List<Filled> blocks(
      Network network, List<Embedding> embeddings, Provenance.Builder made) {
    List<Filled> blocks = new ArrayList<>();
    for (Side side : Side.values()) {
      for (Embedding embedding : embeddings) {
        if (embedding.has(side)) {
          Vectors vectors = embedding.vectors(side);
          made.read(embedding)
              .join(side, network.names(side), embedding.kind() + " embedding", vectors.names());
          float[][] rows = vectors.on(network.names(side));
          blocks.add(new Filled(new Block(side, embedding.kind(), rows[0].length), rows));
        }
      }
      if (embeddings.stream().noneMatch(embedding -> embedding.has(side))) {
        throw InputException.of("Pair Features needs an embedding of the %ss too.", side.noun());
      }
    }
    return blocks;
  }

  private static long count(Network network, @Nullable Fold fold, PairChoice which) {
    Cells links = network.cells();
    if (which == PairChoice.NONE) {
      return 0;
    } else if (fold == null) {
      return (long) links.rows() * links.columns() - links.size();
    }
    return which == PairChoice.ALL
        ? fold.published().candidateCount()
        : ofBothProtocols(fold, which).size();
  }

  private static Cells toScore(Network network, @Nullable Fold fold, PairChoice which) {
    Cells links = network.cells();
    if (which == PairChoice.NONE) {
      return Cells.none(links.rows(), links.columns());
    } else if (fold == null) {
      Ranked all =
          new Ranked(
              IntStream.range(0, links.rows()).toArray(),
              IntStream.range(0, links.columns()).toArray());
      return all.without(links);
    }
    return placed(fold, ofBothProtocols(fold, which), network);
  }

  private static Cells placed(Fold fold, Cells pairs, Network network) {
    return new Links(fold.training().lncrnas(), fold.training().diseases(), pairs)
        .on(network.lncrnas(), network.diseases());
  }

  /** Evaluation, which comes later, chooses the protocol. */
  private static Cells ofBothProtocols(Fold fold, PairChoice which) {
    return which.of(fold.published()).union(fold.exam().testPairs());
  }

  private static List<Table.Column> columns(List<Block> blocks, Map<String, String> ofNames) {
    List<Table.Column> columns = new ArrayList<>();
    for (Side side : Side.values()) {
      columns.add(new Table.Column(side.column(), Table.Type.TEXT, ofNames));
    }
    Map<String, Integer> uses = new HashMap<>();
    for (Block block : blocks.stream().sorted(Comparator.comparing(Block::side)).toList()) {
      String title = block.side().column() + " " + block.kind();
      int use = uses.merge(title, 1, Integer::sum);
      for (int feature = 1; feature <= block.width(); feature++) {
        String name = title + (use > 1 ? " (" + use + ") " : " ") + feature;
        columns.add(new Table.Column(name, Table.Type.NUMBER, Map.of(FEATURE, "true")));
      }
    }
    return columns;
  }

  private static void add(
      Network network, List<Filled> blocks, Cells pairs, int pair, Table.Builder table) {
    int lncrna = pairs.rowOf(pair);
    int disease = pairs.columnOf(pair);
    table.cell(network.lncrnas().get(lncrna)).cell(network.diseases().get(disease));
    for (Filled one : blocks) {
      for (float value : one.rows()[one.block().side() == Side.LNCRNA ? lncrna : disease]) {
        table.cell(value);
      }
    }
  }
}
