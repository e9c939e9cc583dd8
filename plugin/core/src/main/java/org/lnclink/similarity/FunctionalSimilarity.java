package org.lnclink.similarity;

import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** The similarity of lncRNAs by the best matches among their diseases (NAGTLDA, equations 1–2). */
public final class FunctionalSimilarity {
  private static final int TILE = 64;

  private FunctionalSimilarity() {}

  /** Compares the network's lncRNAs. The result is 0 where either has no link. */
  public static Similarity compute(Network network, Similarity diseases, Progress progress) {
    Provenance provenance =
        Provenance.of("Functional Similarity")
            .read(network)
            .read(diseases.require(Side.DISEASE))
            .join(Side.DISEASE, network.diseases(), "disease similarity", diseases.names())
            .build();
    Cells links = network.cells();
    Memory.requireMatrices("A functional similarity", 1, links.rows(), links.rows());
    float[][] diseaseSimilarity = diseases.on(network.diseases());
    float[][] values =
        RowFiller.compute(links.rows(), progress, i -> bestMatchSums(links, diseaseSimilarity, i));
    Parallel.blocks(
        values.length,
        TILE,
        (from, to) -> {
          progress.check();
          average(values, links, from, to);
        });
    return new Similarity(Side.LNCRNA, "functional", network.lncrnas(), values, provenance);
  }

  /** For each lncRNA, the sum over its diseases of the best match among this one's (equation 1). */
  private static float[] bestMatchSums(Cells links, float[][] diseaseSimilarity, int lncrna) {
    float[] best = new float[links.columns()];
    for (int own : links.inRow(lncrna)) {
      float[] similar = diseaseSimilarity[own];
      for (int d = 0; d < best.length; d++) {
        best[d] = Math.max(best[d], similar[d]);
      }
    }
    float[] sums = new float[links.rows()];
    for (int link = 0; link < links.size(); link++) {
      sums[links.rowOf(link)] += best[links.columnOf(link)];
    }
    return sums;
  }

  /** Equation 2, in place, for these rows up to the diagonal and their mirror images. */
  private static void average(float[][] sums, Cells links, int from, int to) {
    for (int j = 0; j < to; j++) {
      int others = links.inRow(j).length;
      for (int i = Math.max(from, j); i < to; i++) {
        int count = links.inRow(i).length + others;
        float value = count == 0 ? 0 : (sums[i][j] + sums[j][i]) / count;
        sums[i][j] = value;
        sums[j][i] = value;
      }
    }
  }
}
