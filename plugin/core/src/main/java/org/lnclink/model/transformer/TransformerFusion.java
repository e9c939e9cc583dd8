package org.lnclink.model.transformer;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Adam;
import org.lnclink.math.neural.Attention;
import org.lnclink.math.neural.Parameters;
import org.lnclink.math.neural.TransformerBlock;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** Trains NAGTLDA's Transformer and decoder on embeddings of a network (equations 22 and 30–37). */
public final class TransformerFusion {
  /** The kind of its embedding. */
  public static final String KIND = "Transformer Fusion";

  /** The mean cross-entropy of each epoch, with its dropout, and the rate of the step after it. */
  public static final List<Column> LOSS_COLUMNS =
      List.of(Column.integer("epoch"), Column.number("loss"), Column.number("learning_rate"));

  /**
   * @param embedding each node's final vector, which the decoder reads
   */
  public record Result(TransformerModel model, Embedding embedding, Table lossCurve) {}

  /** Adam's β₂. At the usual 0.999, the large first gradients would damp the whole short run. */
  private static final float SECOND_MOMENT = 0.95f;

  private final Network network;
  private final TransformerSettings settings;
  private final Provenance.Builder made;
  private final SideInputs lncrnas;
  private final SideInputs diseases;

  private final FusionNetwork fusion;
  private final BilinearDecoder decoder;

  /**
   * @param global what the encoder reads, such as NAFS's global embedding
   * @param local what the first fusion stage adds, such as NAFS's local embedding
   * @param structural what the second fusion stage adds, such as SDNE's embedding
   */
  public static Result train(
      Network network,
      Embedding global,
      @Nullable Embedding local,
      @Nullable Embedding structural,
      TransformerSettings settings,
      Progress progress) {
    Parameters parameters = new Parameters();
    return new TransformerFusion(parameters, network, global, local, structural, settings, progress)
        .fit(parameters, progress);
  }

  TransformerFusion(
      Parameters parameters,
      Network network,
      Embedding global,
      @Nullable Embedding local,
      @Nullable Embedding structural,
      TransformerSettings settings,
      Progress progress) {
    if (network.cells().size() == 0) {
      throw new InputException("Transformer Fusion: the network has no link to learn from.");
    }
    this.network = network;
    this.settings = settings;
    made = Provenance.of(settings).read(network);
    Function<Side, SideInputs> inputs =
        side ->
            new SideInputs(
                network,
                side,
                global,
                used(local, side, settings.usesLocal(side), made),
                used(structural, side, settings.usesStructure(side), made),
                made,
                progress);
    lncrnas = inputs.apply(Side.LNCRNA);
    diseases = inputs.apply(Side.DISEASE);
    requireMemory(lncrnas, diseases, settings);
    SplittableRandom random = new SplittableRandom(settings.seed());
    PairWeights pairs =
        PairWeights.of(
            network,
            lncrnas.twins(),
            diseases.twins(),
            settings.negatives(),
            random.split(),
            progress);
    made.fact("links", pairs.positiveCount())
        .fact("negatives", pairs.negativeCount())
        .fact("distinct lncRNAs", lncrnas.twins().size())
        .fact("distinct diseases", diseases.twins().size());
    fusion = new FusionNetwork(parameters, lncrnas, diseases, settings, random, progress);
    decoder = new BilinearDecoder(parameters, settings.width(), pairs);
  }

  private static @Nullable Embedding used(
      @Nullable Embedding input, Side side, boolean wanted, Provenance.Builder made) {
    if (input == null || !wanted) {
      return null;
    }
    if (!input.has(side)) {
      made.warn("The %s embedding has no %s vectors.".formatted(input.kind(), side.noun()));
      return null;
    }
    return input;
  }

  private static void requireMemory(
      SideInputs lncrnas, SideInputs diseases, TransformerSettings settings) {
    long rows = lncrnas.twins().size();
    long columns = diseases.twins().size();
    long width = settings.width();
    long blocks = settings.encoderLayers() + 2L * settings.fusionLayers();
    // Features are held with and without dropout; a weight with its gradient and two moments.
    long features = 2 * (rows * lncrnas.width() + columns * diseases.width());
    long weights = 4 * width * (lncrnas.width() + diseases.width() + (8 * blocks + 5) * width);
    long activations =
        (rows + columns) * width * TransformerBlock.MATRICES * (blocks + 1)
            + settings.encoderLayers()
                * Attention.keptCells(rows + columns, settings.encoderHeads())
            + 2L
                * settings.fusionLayers()
                * Attention.keptCells(rows + columns, settings.fusionHeads());
    Memory.require(
        "Transformer Fusion on " + (rows + columns) + " distinct nodes",
        Float.BYTES * (features + weights + activations + 4 * rows * columns));
  }

  /** Both passes: returns the loss, and adds its gradient to the parameters'. */
  double backpropagate(boolean training) {
    double loss = decoder.loss(fusion.forward(training));
    fusion.backward(decoder.nodeGradient());
    return loss;
  }

  private Result fit(Parameters parameters, Progress progress) {
    Adam adam = new Adam(parameters, settings.weightDecay(), SECOND_MOMENT);
    Table.Builder curve = Table.builder(LOSS_COLUMNS);
    int epochs = settings.epochs();
    for (int epoch = 1; epoch <= epochs; epoch++) {
      double loss = requireFinite(backpropagate(true), epoch);
      double rate = settings.learningRate() * Adam.warmUpThenDecay(epoch - 1, epochs);
      adam.step(rate);
      curve.row(epoch, loss, rate);
      progress.report(
          (double) epoch / epochs,
          String.format(Locale.ROOT, "Epoch %d of %d, loss %.4f", epoch, epochs, loss));
    }
    Matrix nodes = fusion.forward(false);
    requireFinite(nodes.dot(nodes), epochs);
    Matrix lncrnaRows = decoder.lncrnas(nodes);
    float[][] diseaseRows = diseases.twins().spread(decoder.diseases(nodes).toRows());
    float[][] projected = lncrnas.twins().spread(decoder.project(lncrnaRows).toRows());
    Provenance provenance = made.build();
    return new Result(
        new TransformerModel(network, projected, diseaseRows, decoder.bias(), provenance),
        Embedding.of(
            KIND,
            new Vectors(network.lncrnas(), lncrnas.twins().spread(lncrnaRows.toRows())),
            new Vectors(network.diseases(), diseaseRows),
            provenance),
        curve.build());
  }

  private static double requireFinite(double value, int epoch) {
    if (!Double.isFinite(value)) {
      throw InputException.of(
          "Transformer Fusion: training diverged at epoch %d. Lower the learning rate"
              + " (transformer.learningRate), or scale the structural embedding down.",
          epoch);
    }
    return value;
  }
}
