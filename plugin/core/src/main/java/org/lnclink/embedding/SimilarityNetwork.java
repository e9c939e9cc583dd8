package org.lnclink.embedding;

/** The network of pairs that are at least as similar as a threshold (equations 12 and 13). */
final class SimilarityNetwork {
  static final String THRESHOLD = "0.75";
  static final String LNCRNA_HELP =
      "Two lncRNAs are joined in their similarity network where they are at least this similar.";
  static final String DISEASE_HELP =
      "Two diseases are joined in their similarity network where they are at least this similar.";
  static final String NEAREST_TITLE = "Join nearest neighbours";
  static final String NEAREST_HELP =
      "A node that the threshold would leave alone is joined to those most similar to it, so that"
          + " a similarity on a low scale still gives a network. The NAGTLDA paper does not do so.";

  private final float[][] similarity;

  /** For each node, the similarity from which it is joined to another. */
  private final float[] least;

  SimilarityNetwork(float[][] similarity, double threshold, boolean joinNearest) {
    this.similarity = similarity;
    least = new float[similarity.length];
    for (int i = 0; i < least.length; i++) {
      float nearest = joinNearest ? nearest(similarity[i], i) : 0;
      least[i] = (float) (nearest > 0 ? Math.min(threshold, nearest) : threshold);
    }
  }

  private static float nearest(float[] row, int self) {
    float greatest = 0;
    for (int j = 0; j < row.length; j++) {
      if (j != self && row[j] > greatest) {
        greatest = row[j];
      }
    }
    return greatest;
  }

  int size() {
    return similarity.length;
  }

  /** A node's row of the adjacency matrix, with a self-loop. */
  float[] closedRow(int node) {
    float[] values = similarity[node];
    float[] row = new float[values.length];
    for (int j = 0; j < row.length; j++) {
      row[j] = values[j] >= least[node] || values[j] >= least[j] ? 1 : 0;
    }
    row[node] = 1;
    return row;
  }
}
