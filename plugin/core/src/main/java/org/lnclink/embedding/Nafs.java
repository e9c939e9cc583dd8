package org.lnclink.embedding;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Node-adaptive feature smoothing of NAGTLDA's three graphs (equations 12–21). */
public final class Nafs {
  /** The kinds of its two embeddings. */
  public static final String GLOBAL = "NAFS global";

  public static final String LOCAL = "NAFS local";

  /**
   * @param global from the heterogeneous graph; a feature for each lncRNA, then for each disease
   * @param local from the two similarity networks; a feature for each node of the same side
   */
  public record Result(Embedding global, Embedding local) {}

  private Nafs() {}

  public static Result embed(
      Network network,
      Similarity lncrnaSimilarity,
      Similarity diseaseSimilarity,
      NafsSettings settings,
      Progress progress) {
    Provenance.Builder made = Provenance.of(settings).read(network);
    float[][] lncrnas = aligned(network, lncrnaSimilarity.require(Side.LNCRNA), made);
    float[][] diseases = aligned(network, diseaseSimilarity.require(Side.DISEASE), made);
    int count = lncrnas.length;
    int nodes = count + diseases.length;
    IntFunction<float[]> graph =
        node -> {
          float[] row = links(network, node);
          float[] own = node < count ? lncrnas[node] : diseases[node - count];
          System.arraycopy(own, 0, row, node < count ? 0 : count, own.length);
          row[node] = 1;
          return row;
        };
    // All three are sized up first, so that what cannot fit is refused before any work is done.
    Smoothing whole = new Smoothing(nodes, graph, node -> links(network, node), settings, progress);
    Smoothing ofLncrnas = local(lncrnas, settings.lncrnaThreshold(), settings, progress);
    Smoothing ofDiseases = local(diseases, settings.diseaseThreshold(), settings, progress);
    Smoothing.requireMemory(whole, ofLncrnas, ofDiseases);
    float[][] global = whole.run(progress.part(0, 0.5));
    Vectors localLncrnas = new Vectors(network.lncrnas(), ofLncrnas.run(progress.part(0.5, 0.85)));
    Vectors localDiseases = new Vectors(network.diseases(), ofDiseases.run(progress.part(0.85, 1)));
    Provenance provenance = made.build();
    return new Result(
        Embedding.of(
            GLOBAL,
            new Vectors(network.lncrnas(), Arrays.copyOfRange(global, 0, count)),
            new Vectors(network.diseases(), Arrays.copyOfRange(global, count, nodes)),
            provenance),
        Embedding.of(LOCAL, localLncrnas, localDiseases, provenance));
  }

  private static float[][] aligned(Network network, Similarity given, Provenance.Builder made) {
    Side side = given.side();
    made.read(given).join(side, network.names(side), side.noun() + " similarity", given.names());
    return given.on(network.names(side));
  }

  private static Smoothing local(
      float[][] similarity, double threshold, NafsSettings settings, Progress progress) {
    SimilarityNetwork graph = new SimilarityNetwork(similarity, threshold, settings.joinNearest());
    return new Smoothing(graph.size(), graph::closedRow, i -> similarity[i], settings, progress);
  }

  /** A row of the bipartite block matrix (equation 20). */
  private static float[] links(Network network, int node) {
    int count = network.lncrnas().size();
    float[] row = new float[count + network.diseases().size()];
    if (node < count) {
      Arrays.stream(network.cells().inRow(node)).forEach(j -> row[count + j] = 1);
    } else {
      Arrays.stream(network.cells().inColumn(node - count)).forEach(i -> row[i] = 1);
    }
    return row;
  }
}
