package org.lnclink.model.ranker.feature;

import org.lnclink.elements.Cells;

/**
 * What one round leaves visible, with the tables that several sources need.
 *
 * @param now only papers before this time may be read
 * @param weightedGram AᵀA, where an lncRNA with r links counts 1 / r
 * @param weightedDegrees its diagonal
 * @param heavyEase the regression with the heavy penalty
 */
public record Visible(
    Graph graph, int now, float[][] weightedGram, float[] weightedDegrees, Ease heavyEase) {
  private static final float HEAVY_PENALTY = 100;

  public static Visible of(Cells links, int now, int coreSize) {
    Graph graph = new Graph(links, coreSize);
    float[][] gram = graph.gram(1);
    float[] degrees = new float[gram.length];
    for (int j = 0; j < gram.length; j++) {
      degrees[j] = gram[j][j];
    }
    return new Visible(graph, now, gram, degrees, Ease.of(graph, HEAVY_PENALTY));
  }
}
