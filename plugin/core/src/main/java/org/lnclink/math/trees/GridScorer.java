package org.lnclink.math.trees;

import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Scores every pair of a grid. A split tests one side only, so it cuts a rectangle of pairs into
 * two rectangles: items go down the tree, not pairs, and a pair costs one addition a tree.
 */
final class GridScorer {
  /** The second side's items in one task. */
  private static final int STRIP = 256;

  private final PairGrid grid;
  private final float[][] scores;
  private final int[] firsts;
  private final int[] seconds;

  private GridScorer(PairGrid grid, float[][] scores, int from, int to) {
    this.grid = grid;
    this.scores = scores;
    firsts = IntStream.range(0, grid.firstItems()).toArray();
    seconds = IntStream.range(from, to).toArray();
  }

  static void add(List<Tree> trees, PairGrid grid, float[][] scores, Progress progress) {
    Parallel.blocks(
        grid.secondItems(),
        STRIP,
        (from, to) -> {
          GridScorer scorer = new GridScorer(grid, scores, from, to);
          for (Tree tree : trees) {
            progress.check();
            scorer.visit(tree, 0, 0, grid.firstItems(), 0, to - from);
          }
        });
  }

  /** Scores firsts[a, b) × seconds[c, d) below a node. It only reorders items within the ranges. */
  private void visit(Tree tree, int node, int a, int b, int c, int d) {
    if (a == b || c == d) {
      return;
    }
    int feature = tree.feature()[node];
    float value = tree.value()[node];
    int left = tree.left()[node];
    if (feature == Tree.LEAF) {
      if (value != 0) {
        addToRectangle(value, a, b, c, d);
      }
    } else if (feature < grid.first().length) {
      int middle = partition(firsts, a, b, grid.first()[feature], value);
      visit(tree, left, a, middle, c, d);
      visit(tree, left + 1, middle, b, c, d);
    } else {
      int middle = partition(seconds, c, d, grid.second()[feature - grid.first().length], value);
      visit(tree, left, a, b, c, middle);
      visit(tree, left + 1, a, b, middle, d);
    }
  }

  private void addToRectangle(float value, int a, int b, int c, int d) {
    for (int j = c; j < d; j++) {
      float[] row = scores[seconds[j]];
      for (int i = a; i < b; i++) {
        row[firsts[i]] += value;
      }
    }
  }

  private static int partition(int[] items, int from, int to, float[] column, float threshold) {
    int limit = Keys.of(threshold);
    int middle = from;
    for (int k = from; k < to; k++) {
      int item = items[k];
      items[k] = items[middle];
      items[middle] = item;
      middle += 1 + Keys.above(Keys.of(column[item]), limit);
    }
    return middle;
  }
}
