package org.lnclink.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Adam;
import org.lnclink.math.neural.Parameters;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** MAGCNSE's encoder: graph layers on each view, channel attention, and a convolution. */
public final class GcnAttention {
  /** One row for each layer of each view: its attention, and the view's share on its side. */
  public static final List<Column> VIEW_WEIGHT_COLUMNS =
      List.of(
          Column.text("side"),
          Column.text("view"),
          Column.integer("layer"),
          Column.number("weight"),
          Column.number("view_share"));

  public static final List<Column> LOSS_COLUMNS =
      List.of(Column.integer("epoch"), Column.number("loss"));

  /** The matrices of one row a group that a layer keeps between its two passes. */
  private static final int MATRICES_A_LAYER = 10;

  public record Result(Embedding embedding, Table viewWeights, Table lossCurve) {}

  /** One side's views as graphs on the network's names. */
  private record Views(Side side, Names names, List<String> titles, List<ViewGraph> graphs) {}

  private GcnAttention() {}

  /**
   * @param views any number of similarities of each side, in any order
   */
  public static Result train(
      Network network, List<Similarity> views, GcnSettings settings, Progress progress) {
    if (views.isEmpty()) {
      throw new InputException("GCN-Attention needs at least one similarity.");
    } else if (network.cells().size() == 0) {
      throw new InputException("GCN-Attention: the network has no links to learn from.");
    }
    Provenance.Builder provenance = Provenance.of(settings).read(network);
    List<Views> sides = new ArrayList<>();
    for (Side side : Side.values()) {
      sides.add(views(side, network.names(side), views, settings, provenance, progress));
    }
    requireMemory(sides, settings);

    SplittableRandom random = new SplittableRandom(settings.seed());
    Parameters parameters = new Parameters();
    List<SideEncoder> encoders = new ArrayList<>();
    for (Views side : sides) {
      Matrix features = Matrix.gaussian(side.names.size(), settings.width(), random);
      encoders.add(new SideEncoder(parameters, side.graphs, features, settings, random, progress));
    }
    Adam adam = new Adam(parameters, 0);
    Reconstruction reconstruction = new Reconstruction(network);
    Table.Builder losses = Table.builder(LOSS_COLUMNS);
    List<Matrix> outputs = Parallel.map(2, s -> encoders.get(s).forward());
    double loss = reconstruction.evaluate(outputs.get(0), outputs.get(1));
    for (int epoch = 1; epoch <= settings.epochs(); epoch++) {
      progress.report((epoch - 1.0) / settings.epochs(), "GCN-Attention, epoch " + epoch);
      List<Matrix> gradients =
          List.of(reconstruction.lncrnaGradient(), reconstruction.diseaseGradient());
      Parallel.run(2, s -> encoders.get(s).backward(gradients.get(s)));
      adam.step(settings.rate());
      outputs = Parallel.map(2, s -> encoders.get(s).forward());
      loss = reconstruction.evaluate(outputs.get(0), outputs.get(1));
      if (!Double.isFinite(loss)) {
        throw InputException.of(
            "GCN-Attention diverged in epoch %d. Lower the learning rate (gcn.rate).", epoch);
      }
      losses.row(epoch, loss);
    }

    Table.Builder weights = Table.builder(VIEW_WEIGHT_COLUMNS);
    for (int s = 0; s < 2; s++) {
      addWeights(weights, sides.get(s), encoders.get(s), settings.layers());
    }
    Embedding embedding =
        Embedding.of(
            settings.kind(),
            new Vectors(network.lncrnas(), outputs.get(0).toRows()),
            new Vectors(network.diseases(), outputs.get(1).toRows()),
            provenance.fact("final loss", (float) loss).build());
    return new Result(embedding, weights.build(), losses.build());
  }

  private static Views views(
      Side side,
      Names names,
      List<Similarity> all,
      GcnSettings settings,
      Provenance.Builder provenance,
      Progress progress) {
    Views views = new Views(side, names, new ArrayList<>(), new ArrayList<>());
    for (Similarity view : all) {
      if (view.side() == side) {
        provenance.read(view).join(side, names, view.view() + " similarity", view.names());
        String title = view.view();
        for (int copy = 2; views.titles.contains(title); copy++) {
          title = view.view() + " (" + copy + ")";
        }
        views.titles.add(title);
        views.graphs.add(ViewGraph.of(view.on(names), settings.layer(), progress));
      }
    }
    if (views.graphs.isEmpty()) {
      provenance.warn(
          "There is no " + side.noun() + " similarity, so each " + side.noun() + " stands alone.");
      views.titles.add("none");
      views.graphs.add(ViewGraph.isolated(names.size()));
    }
    return views;
  }

  private static void requireMemory(List<Views> sides, GcnSettings settings) {
    long width = Math.max(settings.width(), settings.embeddingWidth());
    long floats = 0;
    for (Views side : sides) {
      floats += 5 * width * side.names.size();
      for (ViewGraph graph : side.graphs) {
        floats += (long) side.names.size() * side.names.size() + graph.weights().data().length;
        floats += MATRICES_A_LAYER * settings.layers() * width * (graph.groups() + width);
      }
    }
    Memory.require("GCN-Attention", floats * Float.BYTES);
  }

  private static void addWeights(Table.Builder table, Views side, SideEncoder encoder, int layers) {
    double[] sums =
        IntStream.range(0, side.titles.size())
            .mapToDouble(
                view ->
                    IntStream.range(0, layers).mapToDouble(k -> encoder.attention(view, k)).sum())
            .toArray();
    double total = Arrays.stream(sums).sum();
    for (int view = 0; view < sums.length; view++) {
      for (int layer = 0; layer < layers; layer++) {
        table.row(
            side.side.column(),
            side.titles.get(view),
            layer + 1,
            encoder.attention(view, layer),
            (float) (sums[view] / total));
      }
    }
  }
}
