package org.lnclink.model.biology;

import java.util.Arrays;
import org.lnclink.data.Network;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Cells;
import smile.math.MathEx;

/** One table of biology as numbers for a network's lncRNAs. */
final class LncrnaRows {
  private LncrnaRows() {}

  static int[] genes(Network network, BiologyIndex index) {
    return network.lncrnas().list().stream().mapToInt(index::gene).toArray();
  }

  /**
   * Each condition at mean 0 and variance 1, with NaN for a missing value. Amounts are logarithms
   * first.
   */
  static float[][] standardised(GeneProfiles profiles, int[] genes) {
    boolean amounts = profiles.table().measure() == Profiles.Measure.EXPRESSION;
    float[][] rows = new float[genes.length][profiles.table().conditions().size()];
    for (int c = 0; c < profiles.table().conditions().size(); c++) {
      int condition = c;
      double[] column =
          Arrays.stream(genes)
              .mapToObj(profiles::row)
              .mapToDouble(
                  row ->
                      row == null
                          ? Double.NaN
                          : amounts ? StrictMath.log1p(row[condition]) : row[condition])
              .toArray();
      double[] known = MathEx.omitNaN(column);
      double mean = MathEx.mean(known);
      double spread = known.length < 2 ? 0 : MathEx.sd(known);
      for (int i = 0; i < rows.length; i++) {
        rows[i][c] = (float) ((column[i] - mean) / (spread > 0 ? spread : 1));
      }
    }
    return rows;
  }

  static int known(float[] row) {
    return MathEx.omitNaN(row).length;
  }

  /** The lncRNA × partner matrix. */
  static Cells partners(GenePartners partners, int[] genes) {
    Cells.Builder cells = Cells.builder(genes.length, partners.table().partners().size());
    for (int i = 0; i < genes.length; i++) {
      for (int partner : partners.of(genes[i])) {
        cells.add(i, partner);
      }
    }
    return cells.build();
  }

  /**
   * For each cell, ln(1 + lncRNAs / those with that partner), with each row then brought to length
   * 1.
   */
  static float[] weights(Cells partners) {
    float[] weights = new float[partners.size()];
    double[] squares = new double[partners.rows()];
    for (int k = 0; k < weights.length; k++) {
      weights[k] =
          (float)
              StrictMath.log1p(
                  (double) partners.rows() / partners.inColumn(partners.columnOf(k)).length);
      squares[partners.rowOf(k)] += weights[k] * weights[k];
    }
    for (int k = 0; k < weights.length; k++) {
      weights[k] /= (float) Math.sqrt(squares[partners.rowOf(k)]);
    }
    return weights;
  }
}
