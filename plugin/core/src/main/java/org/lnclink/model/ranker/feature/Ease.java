package org.lnclink.model.ranker.feature;

import java.util.Arrays;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Sums;

/**
 * Steck's shallow autoencoder: each disease's column regressed on all the others, with a ridge
 * penalty λ. With G = (AᵀA + λI)⁻¹, disease k weighs −G[k,j] / G[j,j] for disease j.
 *
 * <p>The inverse costs the cube of the diseases, so beyond a core of those with the most links a
 * disease predicts no other. Its own weights are G c, where c counts what it shares with the core.
 */
public final class Ease {
  private static final float ROUNDING = 1e-6f;

  private final int coreSize;
  private final int[][] inCore;

  /** Row j holds the weight of each disease of the core for disease j, and zero for its own. */
  private final float[][] weights;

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
    int[] core = graph.core;
    coreSize = core.length;
    inCore = graph.inCore;
    Matrix penalised = new Matrix(core.length, core.length);
    for (int a = 0; a < core.length; a++) {
      gather(gram[core[a]], core, penalised.data(), a * core.length);
      penalised.set(a, a, own[core[a]] + penalty);
    }
    float[][] inverse = penalised.inversePositiveDefinite().toRows();
    lncrnaDiagonal = new float[graph.links.rows()];
    for (int i = 0; i < lncrnaDiagonal.length; i++) {
      int divisor = scaled ? Math.max(1, graph.of(i).length) : 1;
      lncrnaDiagonal[i] = Math.max(ROUNDING, 1 - Graph.quadratic(inCore[i], inverse) / divisor);
    }
    weights = new float[own.length][];
    Arrays.fill(weights, new float[core.length]);
    diagonal = new float[own.length];
    Arrays.fill(diagonal, 1);
    for (int j = 0; j < own.length; j++) {
      if (own[j] > 0 && Arrays.binarySearch(core, j) < 0) {
        weights[j] = new float[core.length];
        diagonal[j] = penalty / (own[j] + penalty - regress(gram[j], core, inverse, weights[j]));
      }
    }
    for (int a = 0; a < core.length; a++) {
      diagonal[core[a]] = penalty * inverse[a][a];
      inverse[a][a] = 0;
      weights[core[a]] =
          Matrix.wrap(1, core.length, inverse[a]).scale(-penalty / diagonal[core[a]]).data();
    }
  }

  private static void gather(float[] row, int[] core, float[] target, int at) {
    for (int a = 0; a < core.length; a++) {
      target[at + a] = row[core[a]];
    }
  }

  /** Fills in the weights of a disease outside the core, and returns cᵀGc. */
  private static float regress(float[] shared, int[] core, float[][] inverse, float[] weights) {
    for (int a = 0; a < core.length; a++) {
      if (shared[core[a]] != 0) {
        Sums.add(weights, shared[core[a]], inverse[a]);
      }
    }
    float explained = 0;
    for (int a = 0; a < core.length; a++) {
      explained += weights[a] * shared[core[a]];
    }
    return explained;
  }

  /** The weights for a disease, which are zero for a new one. */
  public float[] weights(Disease disease) {
    return disease.isNew() ? new float[coreSize] : weights[disease.column()];
  }

  /** The weights for a mixture of diseases. */
  public float[] weights(int[] diseases, float[] shares) {
    float[] sums = new float[coreSize];
    for (int n = 0; n < diseases.length; n++) {
      Sums.add(sums, shares[n], weights[diseases[n]]);
    }
    return sums;
  }

  /** What such weights predict from an lncRNA's links. */
  public float predict(int lncrna, float[] ofCore) {
    return lncrna < inCore.length ? Graph.sum(inCore[lncrna], ofCore) : 0;
  }

  public static Ease of(Graph graph, float penalty) {
    return new Ease(graph, graph.shared, graph.degrees, penalty, false);
  }
}
