package org.lnclink.model.ranker.feature;

import java.util.Arrays;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Sums;
import smile.math.MathEx;

/**
 * Steck's shallow autoencoder: each disease's column regressed on all the others, with a ridge
 * penalty λ. With G = (AᵀA + λI)⁻¹, disease k weighs −G[k,j] / G[j,j] for disease j.
 *
 * <p>The inverse costs the cube of the diseases, so beyond a core of those with the most links a
 * disease predicts no other. Its own weights are G c, where c counts what it shares with the core.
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
    int[] linked = graph.core;
    float[][] matrix = new float[linked.length][];
    for (int a = 0; a < linked.length; a++) {
      matrix[a] = MathEx.slice(gram[linked[a]], linked);
      matrix[a][a] = own[linked[a]] + penalty;
    }
    float[][] inverse =
        linked.length == 0 ? matrix : Matrix.of(matrix).inversePositiveDefinite().toRows();
    weights = new float[size][size];
    for (int a = 0; a < linked.length; a++) {
      spread(inverse[a], 1, linked, weights[linked[a]]);
    }
    lncrnaDiagonal = new float[graph.links.rows()];
    for (int i = 0; i < lncrnaDiagonal.length; i++) {
      int divisor = scaled ? Math.max(1, graph.of(i).length) : 1;
      lncrnaDiagonal[i] = Math.max(ROUNDING, 1 - graph.quadratic(i, weights) / divisor);
    }
    diagonal = new float[size];
    Arrays.fill(diagonal, 1);
    for (int a = 0; a < linked.length; a++) {
      int j = linked[a];
      diagonal[j] = penalty * inverse[a][a];
      spread(inverse[a], -penalty / diagonal[j], linked, weights[j]);
      weights[j][j] = 0;
    }
    for (int j = 0; j < size; j++) {
      if (own[j] > 0 && Arrays.binarySearch(linked, j) < 0) {
        diagonal[j] = penalty / (own[j] + penalty - regress(gram[j], linked, inverse, weights[j]));
      }
    }
  }

  private static void spread(float[] values, float factor, int[] core, float[] weights) {
    for (int a = 0; a < core.length; a++) {
      weights[core[a]] = factor * values[a];
    }
  }

  /** Fills in the weights of a disease outside the core, and returns cᵀGc. */
  private static float regress(float[] shared, int[] core, float[][] inverse, float[] weights) {
    float[] sums = new float[core.length];
    for (int a = 0; a < core.length; a++) {
      if (shared[core[a]] != 0) {
        Sums.add(sums, shared[core[a]], inverse[a]);
      }
    }
    float explained = 0;
    for (int a = 0; a < core.length; a++) {
      weights[core[a]] = sums[a];
      explained += sums[a] * shared[core[a]];
    }
    return explained;
  }

  public static Ease of(Graph graph, float penalty) {
    return new Ease(graph, graph.shared, graph.degrees, penalty, false);
  }
}
