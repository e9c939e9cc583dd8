package org.lnclink.embedding;

/** The network of pairs that are at least as similar as a threshold (equations 12 and 13). */
record SimilarityNetwork(float[][] similarity, double threshold) {
  static final String THRESHOLD = "0.75";
  static final String LNCRNA_HELP =
      "Two lncRNAs are joined in their similarity network where they are at least this similar.";
  static final String DISEASE_HELP =
      "Two diseases are joined in their similarity network where they are at least this similar.";

  int size() {
    return similarity.length;
  }

  /** A node's row of the adjacency matrix, with a self-loop. */
  float[] closedRow(int node) {
    float least = (float) threshold;
    float[] values = similarity[node];
    float[] row = new float[values.length];
    for (int j = 0; j < row.length; j++) {
      row[j] = values[j] >= least ? 1 : 0;
    }
    row[node] = 1;
    return row;
  }
}
