package org.lnclink.model.biology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Vectors;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.PrincipalComponents;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/** A network's lncRNAs as vectors of their profiles and partners. It reads no link. */
public final class BiologyEmbedding {
  private BiologyEmbedding() {}

  /**
   * Each table gives its features, and then the share of its values that an lncRNA has. A missing
   * value stands at the mean, and that last feature tells it from a measured one.
   */
  public static Embedding compute(
      Network network, Biology biology, BiologyEmbeddingSettings settings, Progress progress) {
    BiologyIndex index = BiologyIndex.of(biology, network, null);
    if (index.profiles().isEmpty() && index.partners().isEmpty()) {
      throw new InputException(
          "Biology Embedding needs profiles or partners. Connect a Profiles or a Partners node.");
    }
    int[] genes = LncrnaRows.genes(network, index);
    List<float[][]> tables = new ArrayList<>();
    index.profiles().forEach(table -> tables.add(LncrnaRows.standardised(table, genes)));
    index.partners().forEach(table -> tables.add(dense(LncrnaRows.partners(table, genes))));
    SplittableRandom random = new SplittableRandom(settings.seed());
    float[][] rows = new float[genes.length][0];
    BitSet covered = new BitSet();
    for (float[][] table : tables) {
      progress.check();
      float[] shares = new float[rows.length];
      for (int i = 0; i < rows.length; i++) {
        shares[i] = (float) LncrnaRows.known(table[i]) / table[i].length;
        covered.set(i, covered.get(i) || shares[i] > 0);
        for (int c = 0; c < table[i].length; c++) {
          table[i][c] = Float.isNaN(table[i][c]) ? 0 : table[i][c];
        }
      }
      float[][] features =
          table[0].length > settings.width()
              ? PrincipalComponents.of(table, settings.width(), random, progress).toRows()
              : table;
      Arrays.setAll(rows, i -> ArrayUtils.add(ArrayUtils.addAll(rows[i], features[i]), shares[i]));
    }
    Provenance made =
        Provenance.of(settings)
            .readNames(network)
            .read(biology)
            .join(
                Side.LNCRNA,
                network.lncrnas(),
                "biology",
                Names.of(covered.stream().mapToObj(network.lncrnas()::get).toList()))
            .build();
    return new Embedding(
        "biology", Map.of(Side.LNCRNA, new Vectors(network.lncrnas(), rows)), made);
  }

  /** The weights less their column's mean, and NaN for an lncRNA without partners. */
  private static float[][] dense(Cells partners) {
    Memory.requireMatrices("A table of partners", 3, partners.rows(), partners.columns());
    float[] weights = LncrnaRows.weights(partners);
    long holders =
        Arrays.stream(partners.neighbours(Side.LNCRNA)).filter(own -> own.length > 0).count();
    float[] shift = new float[partners.columns()];
    for (int k = 0; k < weights.length; k++) {
      shift[partners.columnOf(k)] -= weights[k] / holders;
    }
    float[] missing = new float[shift.length];
    Arrays.fill(missing, Float.NaN);
    float[][] rows = new float[partners.rows()][];
    Arrays.setAll(rows, i -> (partners.inRow(i).length == 0 ? missing : shift).clone());
    for (int k = 0; k < weights.length; k++) {
      rows[partners.rowOf(k)][partners.columnOf(k)] += weights[k];
    }
    return rows;
  }
}
