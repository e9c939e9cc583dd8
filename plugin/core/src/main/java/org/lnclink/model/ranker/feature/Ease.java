package org.lnclink.model.ranker.feature;

import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;

/**
 * Steck's shallow autoencoder: each disease's column regressed on all the others, with a ridge
 * penalty λ. With G = (AᵀA + λI)⁻¹, disease k weighs −G[k,j] / G[j,j] for disease j.
 */
public final class Ease {
  private static final float ROUNDING = 1e-6f;

  /** Row j holds each disease's weight for disease j, and zero for its own. */
  public final float[][] weights;

  /** G[j,j] λ, which is 1 for a disease without links. */
  public final float[] diagonal;

  /** λ times the diagonal of (AAᵀ + λI)⁻¹, which regresses each lncRNA on all the others. */
  public final float[] lncrnaDiagonal;

  /**
   * @param gram AᵀA, of which only the cells off the diagonal are read
   * @param own its diagonal
   * @param scaled whether A's rows were divided by the roots of their degrees
   */
  public Ease(Graph graph, float[][] gram, float[] own, float penalty, boolean scaled) {
    int size = own.length;
    int[] linked = IntStream.range(0, size).filter(j -> own[j] > 0).toArray();
    float[][] matrix = new float[linked.length][linked.length];
    for (int a = 0; a < linked.length; a++) {
      for (int b = 0; b < linked.length; b++) {
        matrix[a][b] = gram[linked[a]][linked[b]];
      }
      matrix[a][a] = own[linked[a]] + penalty;
    }
    float[][] inverse =
        linked.length == 0 ? matrix : Matrix.of(matrix).inversePositiveDefinite().toRows();
    weights = new float[size][size];
    for (int a = 0; a < linked.length; a++) {
      for (int b = 0; b < linked.length; b++) {
        weights[linked[a]][linked[b]] = inverse[a][b];
      }
    }
    lncrnaDiagonal = new float[graph.links.rows()];
    for (int i = 0; i < lncrnaDiagonal.length; i++) {
      int divisor = scaled ? Math.max(1, graph.of(i).length) : 1;
      lncrnaDiagonal[i] = Math.max(ROUNDING, 1 - graph.quadratic(i, weights) / divisor);
    }
    diagonal = new float[size];
    for (int j = 0; j < size; j++) {
      float[] row = weights[j];
      diagonal[j] = own[j] > 0 ? penalty * row[j] : 1;
      float factor = -penalty / diagonal[j];
      row[j] = 0;
      for (int k = 0; k < size; k++) {
        row[k] *= factor;
      }
    }
  }

  public static Ease of(Graph graph, float penalty) {
    return new Ease(graph, graph.shared, graph.degrees, penalty, false);
  }
}
