package org.lnclink.embedding;

import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.data.Embedding;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** Structural deep network embedding of the two similarity networks (equations 23–29). */
public final class Sdne {
  /** The kind of its embedding. */
  public static final String KIND = "SDNE";

  /** The loss before each epoch, and its three terms with their weights applied. */
  public static final List<Column> LOSS_COLUMNS =
      List.of(
          Column.text("side"),
          Column.integer("epoch"),
          Column.number("loss"),
          Column.number("second_order"),
          Column.number("first_order"),
          Column.number("penalty"));

  public record Result(Embedding embedding, Table lossCurve) {}

  private Sdne() {}

  public static Result embed(
      Similarity lncrnaSimilarity,
      Similarity diseaseSimilarity,
      SdneSettings settings,
      Progress progress) {
    List<Similarity> inputs =
        List.of(lncrnaSimilarity.require(Side.LNCRNA), diseaseSimilarity.require(Side.DISEASE));
    double[] thresholds = {settings.lncrnaThreshold(), settings.diseaseThreshold()};
    List<SdneAutoencoder> sides =
        Parallel.map(
            2,
            s ->
                new SdneAutoencoder(
                    new SimilarityNetwork(
                        inputs.get(s).values(), thresholds[s], settings.joinNearest()),
                    settings,
                    progress));
    Memory.require("SDNE", sides.get(0).bytes() + sides.get(1).bytes());
    int slower = sides.get(0).bytes() >= sides.get(1).bytes() ? 0 : 1;
    SplittableRandom random = new SplittableRandom(settings.seed());
    List<SplittableRandom> randoms = List.of(random.split(), random.split());
    List<SdneAutoencoder.Fit> fits =
        Parallel.map(
            2, s -> sides.get(s).train(randoms.get(s), s == slower ? progress : progress.quiet()));

    Provenance.Builder made = Provenance.of(settings);
    Table.Builder curve = Table.builder(LOSS_COLUMNS);
    for (int s = 0; s < 2; s++) {
      Side side = inputs.get(s).side();
      made.read(inputs.get(s)).fact(side.noun() + " edges", sides.get(s).edgeCount());
      if (sides.get(s).edgeCount() == 0) {
        made.warn(
            "No two %ss are as similar as the edge threshold, so all get the same code."
                .formatted(side.noun()));
      }
      double[][] losses = fits.get(s).losses();
      for (int epoch = 0; epoch < losses.length; epoch++) {
        double[] terms = losses[epoch];
        curve.row(side.column(), epoch + 1, terms[0], terms[1], terms[2], terms[3]);
      }
    }
    return new Result(
        Embedding.of(
            KIND,
            new Vectors(lncrnaSimilarity.names(), fits.get(0).codes()),
            new Vectors(diseaseSimilarity.names(), fits.get(1).codes()),
            made.build()),
        curve.build());
  }
}
