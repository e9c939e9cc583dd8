package org.lnclink.model;

import java.util.Arrays;
import org.lnclink.elements.Cells;
import org.lnclink.math.linalg.Sums;

/**
 * A random walk with restart over lncRNAs and diseases. From a node the walker follows a link, with
 * weight 1, or goes to a similar node, with a fixed weight times the similarity.
 */
public final class RandomWalk {
  /** How many similar nodes a walker usually chooses from. */
  public static final int NEIGHBOURS = 10;

  /** Walks are followed until no more than this share of the walkers has yet to restart. */
  private static final double UNFINISHED = 1e-3;

  /** A pair that is no link is three steps apart, or five. */
  private static final int FEWEST_STEPS = 5;

  private final Cells links;
  private final float restart;
  private final int steps;

  /** For each node, lncRNAs first: where a step leads, and the chance of taking it. */
  private final int[][] targets;

  private final float[][] chances;

  /**
   * @param restart the chance at each step of going back to the start, above zero
   * @param weight what a step to a node of similarity 1 weighs
   */
  public RandomWalk(Cells links, Nearest lncrnas, Nearest diseases, double restart, double weight) {
    this.links = links;
    this.restart = (float) restart;
    steps = Math.max(FEWEST_STEPS, (int) Math.ceil(Math.log(UNFINISHED) / Math.log1p(-restart)));
    int rows = links.rows();
    targets = new int[rows + links.columns()][];
    chances = new float[targets.length][];
    for (int node = 0; node < targets.length; node++) {
      boolean lncrna = node < rows;
      int[] linked = lncrna ? links.inRow(node) : links.inColumn(node - rows);
      int[] similar = lncrna ? lncrnas.nodes()[node] : diseases.nodes()[node - rows];
      float[] similarity = lncrna ? lncrnas.weights()[node] : diseases.weights()[node - rows];
      int count = linked.length + (weight > 0 ? similar.length : 0);
      targets[node] = new int[count];
      double[] weights = new double[count];
      for (int k = 0; k < count; k++) {
        int other = k - linked.length;
        targets[node][k] =
            other < 0 ? linked[k] + (lncrna ? rows : 0) : similar[other] + (lncrna ? 0 : rows);
        weights[k] = other < 0 ? 1 : weight * similarity[other];
      }
      double total = Arrays.stream(weights).sum();
      chances[node] = new float[count];
      for (int k = 0; k < count; k++) {
        chances[node][k] = (float) ((1 - restart) * weights[k] / total);
      }
    }
  }

  /**
   * For each of these diseases j and every lncRNA i, p(i → j)(r + ½) + p(j → i)(c + ½), where r and
   * c are their numbers of links. A disease gets the same scores alone as with others, but dozens
   * at once are several times faster.
   */
  public float[][] scores(int... diseases) {
    float[][] towards = walk(diseases, false);
    float[][] away = walk(diseases, true);
    float[][] scores = new float[diseases.length][links.rows()];
    for (int i = 0; i < links.rows(); i++) {
      for (int k = 0; k < diseases.length; k++) {
        scores[k][i] =
            towards[i][k] * (links.inRow(i).length + 0.5f)
                + away[i][k] * (links.inColumn(diseases[k]).length + 0.5f);
      }
    }
    return scores;
  }

  /** For each node, the chance of a walk from each disease to it, or else from it to each. */
  private float[][] walk(int[] diseases, boolean away) {
    float[][] now = new float[targets.length][diseases.length];
    float[][] next = new float[targets.length][diseases.length];
    for (int step = 0; step <= steps; step++) {
      for (int node = 0; step > 0 && node < targets.length; node++) {
        for (int k = 0; k < targets[node].length; k++) {
          int target = targets[node][k];
          Sums.add(next[away ? target : node], chances[node][k], now[away ? node : target]);
        }
      }
      for (int k = 0; k < diseases.length; k++) {
        next[links.rows() + diseases[k]][k] += restart;
      }
      float[][] spent = now;
      now = next;
      next = spent;
      for (float[] row : next) {
        Arrays.fill(row, 0);
      }
    }
    return now;
  }
}
