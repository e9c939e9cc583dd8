package org.lnclink.model.transformer;

import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/**
 * The trained bilinear decoder (equation 36). A score is the logit, which keeps the order of pairs
 * whose sigmoids round to the same number.
 *
 * @param lncrnas each lncRNA's final embedding, already multiplied by the decoder's matrix
 * @param diseases each disease's final embedding
 */
public record TransformerModel(
    Network network, float[][] lncrnas, float[][] diseases, double bias, Provenance provenance)
    implements Model {
  private static final int PAIRS_A_CHECK = 1 << 16;

  @Override
  public String name() {
    return "nagtlda";
  }

  @Override
  public float[] score(int[] rows, int[] columns, Progress progress) {
    float[] scores = new float[rows.length];
    for (int k = 0; k < scores.length; k++) {
      if (k % PAIRS_A_CHECK == 0) {
        progress.check();
      }
      float[] lncrna = lncrnas[rows[k]];
      float[] disease = diseases[columns[k]];
      double logit = bias;
      for (int f = 0; f < lncrna.length; f++) {
        logit += lncrna[f] * disease[f];
      }
      scores[k] = (float) logit;
    }
    return scores;
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("network", network.fields())
        .put("lncrnas", lncrnas)
        .put("diseases", diseases)
        .put("bias", bias)
        .put("provenance", provenance.fields());
  }

  public static TransformerModel from(Fields fields) {
    return new TransformerModel(
        Network.from(fields.part("network")),
        fields.floatRows("lncrnas"),
        fields.floatRows("diseases"),
        fields.number("bias"),
        Provenance.from(fields.part("provenance")));
  }
}
