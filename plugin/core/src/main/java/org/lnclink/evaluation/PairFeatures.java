package org.lnclink.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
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

  private static final double TABLE_GROWTH = 1.5;

  private PairFeatures() {}

  /**
   * @param training lncrna, disease, the features, and a label that is "link" or "unknown"
   * @param toScore the same columns without the label, in an order that tells nothing of it
   */
  public record Result(Table training, Table toScore, Provenance provenance) {}

  /** One side of one embedding, on the network's names. */
  private record Block(Side side, String title, float[][] rows) {}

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
    List<Block> blocks = blocks(network, embeddings, made);
    Cells links = network.cells();
    long wanted = (long) settings.negatives() * links.size();
    Cells negatives = Negatives.sample(network, wanted, new SplittableRandom(settings.seed()));
    PairChoice which = settings.toScore();
    if (which == PairChoice.TEST && (fold == null || fold.exam().usesAllPairs())) {
      which = PairChoice.ALL;
    }
    long scoredCount = count(network, fold, which);
    int width = blocks.stream().mapToInt(block -> block.rows()[0].length).sum();
    long rows = links.size() + negatives.size() + scoredCount;
    Memory.require(
        "A table of " + rows + " pairs with " + width + " features (see \"Pairs to score\")",
        (long) (TABLE_GROWTH * rows * (width + 2) * Double.BYTES));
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
            .fact("features", width)
            .build();
    List<Table.Column> columns = columns(blocks, provenance);
    Table.Builder scored = Table.builder(columns);
    for (int k = 0; k < toScore.size(); k++) {
      progress.check();
      add(network, blocks, toScore, k, scored);
    }
    progress.report((double) toScore.size() / rows, "Writing the labelled pairs");
    columns.add(Table.Column.text("label"));
    Table.Builder training = Table.builder(columns);
    Cells labelled = links.union(negatives);
    for (int k = 0; k < labelled.size(); k++) {
      progress.check();
      add(network, blocks, labelled, k, training);
      training.cell(links.contains(labelled.rowOf(k), labelled.columnOf(k)) ? "link" : "unknown");
    }
    return new Result(training.build(), scored.build(), provenance);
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

  private static List<Block> blocks(
      Network network, List<Embedding> embeddings, Provenance.Builder made) {
    List<Block> blocks = new ArrayList<>();
    for (Side side : Side.values()) {
      Map<String, Integer> uses = new HashMap<>();
      for (Embedding embedding : embeddings) {
        if (embedding.has(side)) {
          Vectors vectors = embedding.vectors(side);
          made.read(embedding)
              .join(side, network.names(side), embedding.kind() + " embedding", vectors.names());
          int use = uses.merge(embedding.kind(), 1, Integer::sum);
          String title = side.column() + " " + embedding.kind() + (use > 1 ? " (" + use + ")" : "");
          blocks.add(new Block(side, title, vectors.on(network.names(side))));
        }
      }
      if (uses.isEmpty()) {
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
    Cells pairs = ofBothProtocols(fold, which);
    return new Links(fold.training().lncrnas(), fold.training().diseases(), pairs)
        .on(network.lncrnas(), network.diseases());
  }

  /** Evaluation, which comes later, chooses the protocol. */
  private static Cells ofBothProtocols(Fold fold, PairChoice which) {
    return which.of(fold.published()).union(fold.exam().testPairs());
  }

  /** The record rides on the two columns of names, which any table that can be evaluated keeps. */
  private static List<Table.Column> columns(List<Block> blocks, Provenance provenance) {
    Map<String, String> properties = Map.of(PROPERTY, PackedProvenance.pack(provenance));
    List<Table.Column> columns = new ArrayList<>();
    for (Side side : Side.values()) {
      columns.add(new Table.Column(side.column(), Table.Type.TEXT, properties));
    }
    for (Block block : blocks) {
      for (int feature = 1; feature <= block.rows()[0].length; feature++) {
        columns.add(Table.Column.number(block.title() + " " + feature));
      }
    }
    return columns;
  }

  private static void add(
      Network network, List<Block> blocks, Cells pairs, int pair, Table.Builder table) {
    int lncrna = pairs.rowOf(pair);
    int disease = pairs.columnOf(pair);
    table.cell(network.lncrnas().get(lncrna)).cell(network.diseases().get(disease));
    for (Block block : blocks) {
      for (float value : block.rows()[block.side() == Side.LNCRNA ? lncrna : disease]) {
        table.cell(value);
      }
    }
  }
}
