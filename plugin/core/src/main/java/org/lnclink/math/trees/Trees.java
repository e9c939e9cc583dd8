package org.lnclink.math.trees;

import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Fields;
import org.lnclink.runtime.Progress;

/**
 * Trees whose outputs add up: to a logit for a booster, and to a share of votes for a forest.
 * Several threads may predict at once.
 */
public final class Trees {
  private static final int BLOCK = 1024;

  final float base;
  final List<Tree> trees;
  private final double[] gains;

  /**
   * @param base the score before any tree
   * @param gains for each feature, the total gain of the splits on it
   */
  public Trees(float base, List<Tree> trees, double[] gains) {
    this.base = base;
    this.trees = List.copyOf(trees);
    this.gains = gains;
  }

  /** For each feature, the total gain of the splits on it. */
  public double[] gains() {
    return gains.clone();
  }

  /** The same trees with every score multiplied, such as by their share of a larger forest. */
  public Trees scaled(float factor) {
    return new Trees(
        factor * base, trees.stream().map(tree -> tree.scaled(factor)).toList(), gains);
  }

  /**
   * The scores of the first rows of a table, on the calling thread. It is fastest with a thousand
   * rows or more, and a row's score does not depend on the others.
   */
  public float[] predict(float[][] columns, int rows) {
    float[] scores = new float[rows];
    BatchScorer scorer = new BatchScorer(columns.length, Math.min(BLOCK, rows));
    for (int from = 0; from < rows; from += BLOCK) {
      scorer.take(columns, from, Math.min(BLOCK, rows - from));
      scorer.score(this, scores);
    }
    return scores;
  }

  /** Adds the score of every pair to {@code scores[secondItem][firstItem]}. */
  public void addTo(PairGrid grid, float[][] scores, Progress progress) {
    for (float[] row : scores) {
      for (int i = 0; i < row.length; i++) {
        row[i] += base;
      }
    }
    GridScorer.add(trees, grid, scores, progress);
  }

  public Fields fields() {
    return new Fields()
        .put("base", base)
        .put("features", trees.stream().map(Tree::feature).toArray(int[][]::new))
        .put("values", trees.stream().map(Tree::value).toArray(float[][]::new))
        .put("lefts", trees.stream().map(Tree::left).toArray(int[][]::new))
        .put("gains", gains);
  }

  public static Trees from(Fields fields) {
    int[][] features = fields.intRows("features");
    float[][] values = fields.floatRows("values");
    int[][] lefts = fields.intRows("lefts");
    return new Trees(
        (float) fields.number("base"),
        IntStream.range(0, features.length)
            .mapToObj(t -> new Tree(features[t], values[t], lefts[t]))
            .toList(),
        fields.doubles("gains"));
  }
}
