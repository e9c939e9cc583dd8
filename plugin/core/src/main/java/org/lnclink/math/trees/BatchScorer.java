package org.lnclink.math.trees;

import java.util.ArrayList;
import java.util.List;

/**
 * Scores a table a block of rows at a time. In a small tree every node is worked out for every row,
 * from the leaves up: those loops have no branch and compile to vector instructions, which beats
 * walking each row down.
 */
final class BatchScorer {
  private static final int BLOCK = 2048;
  private static final int FEWEST_ROWS = 128;
  private static final int MOST_NODES = 255;

  private final int[][] keys;
  private final int block;
  private final List<int[]> buffers = new ArrayList<>();
  private int rows;

  private BatchScorer(int features, int block) {
    this.keys = new int[features][block];
    this.block = block;
  }

  static void add(List<Tree> trees, float[][] columns, float[] scores) {
    if (scores.length < FEWEST_ROWS
        || trees.stream().anyMatch(tree -> tree.feature().length > MOST_NODES)) {
      for (Tree tree : trees) {
        for (int row = 0; row < scores.length; row++) {
          scores[row] += tree.output(columns, row);
        }
      }
      return;
    }
    int blocks = (scores.length + BLOCK - 1) / BLOCK;
    BatchScorer scorer = new BatchScorer(columns.length, (scores.length + blocks - 1) / blocks);
    for (int from = 0; from < scores.length; from += scorer.block) {
      scorer.load(columns, from, Math.min(scorer.block, scores.length - from));
      for (Tree tree : trees) {
        scorer.add(tree, scores, from);
      }
    }
  }

  private void load(float[][] columns, int from, int count) {
    rows = count;
    for (int feature = 0; feature < columns.length; feature++) {
      float[] column = columns[feature];
      int[] key = keys[feature];
      for (int k = 0; k < count; k++) {
        key[k] = Keys.of(column[from + k]);
      }
    }
  }

  private void add(Tree tree, float[] scores, int from) {
    if (tree.feature()[0] == Tree.LEAF) {
      for (int k = 0; k < rows; k++) {
        scores[from + k] += tree.value()[0];
      }
      return;
    }
    int[] outputs = outputs(tree, 0, 0);
    for (int k = 0; k < rows; k++) {
      scores[from + k] += Float.intBitsToFloat(outputs[k]);
    }
  }

  /** The bits of each row's output below an inner node, using the buffers from this one on. */
  private int[] outputs(Tree tree, int node, int buffer) {
    if (buffer == buffers.size()) {
      buffers.add(new int[block]);
    }
    int[] out = buffers.get(buffer);
    int[] key = keys[tree.feature()[node]];
    int limit = Keys.of(tree.value()[node]);
    int left = tree.left()[node];
    int right = left + 1;
    boolean leftEnds = tree.feature()[left] == Tree.LEAF;
    boolean rightEnds = tree.feature()[right] == Tree.LEAF;
    if (leftEnds && rightEnds) {
      betweenLeaves(key, limit, bits(tree, left), bits(tree, right), out, rows);
    } else if (leftEnds || rightEnds) {
      outputs(tree, leftEnds ? right : left, buffer);
      overwrite(key, limit, leftEnds ? -1 : 0, bits(tree, leftEnds ? left : right), out, rows);
    } else {
      outputs(tree, left, buffer);
      merge(key, limit, outputs(tree, right, buffer + 1), out, rows);
    }
    return out;
  }

  private static int bits(Tree tree, int leaf) {
    return Float.floatToRawIntBits(tree.value()[leaf]);
  }

  private static void betweenLeaves(int[] key, int limit, int left, int right, int[] out, int n) {
    int change = left ^ right;
    for (int k = 0; k < n; k++) {
      out[k] = left ^ (change & Keys.above(key[k], limit));
    }
  }

  private static void overwrite(int[] key, int limit, int flip, int leaf, int[] out, int n) {
    for (int k = 0; k < n; k++) {
      out[k] ^= (out[k] ^ leaf) & (Keys.above(key[k], limit) ^ flip);
    }
  }

  private static void merge(int[] key, int limit, int[] right, int[] out, int n) {
    for (int k = 0; k < n; k++) {
      out[k] ^= (out[k] ^ right[k]) & Keys.above(key[k], limit);
    }
  }
}
