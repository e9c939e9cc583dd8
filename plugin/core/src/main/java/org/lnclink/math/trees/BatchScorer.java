package org.lnclink.math.trees;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Scores a block of rows with any number of sets of trees, on one thread. In a small tree every
 * node is worked out for every row, from the leaves up: those loops have no branch and compile to
 * vector instructions, which beats walking each row down. A test on which all rows agree is
 * skipped, with the branch that none takes.
 */
public final class BatchScorer {
  private static final int FEWEST_ROWS = 32;
  private static final int MOST_NODES = 255;

  private final int capacity;
  private final int[][] keys;
  private final boolean[] loaded;
  private final int[] least;
  private final int[] greatest;
  private final List<int[]> buffers = new ArrayList<>();
  private final float[] outputs;
  private final float[] sums;

  /** Two views of one memory: Java does not vectorise a loop between floats and their bits. */
  private final FloatBuffer asFloats;

  private final IntBuffer asBits;
  private float[][] columns = {};
  private int from;
  private int rows;

  /** For blocks of at most so many rows. */
  public BatchScorer(int features, int capacity) {
    this.capacity = capacity;
    keys = new int[features][];
    loaded = new boolean[features];
    least = new int[features];
    greatest = new int[features];
    outputs = new float[capacity];
    sums = new float[capacity];
    ByteBuffer memory = ByteBuffer.allocate(capacity * Float.BYTES).order(ByteOrder.nativeOrder());
    asFloats = memory.asFloatBuffer();
    asBits = memory.asIntBuffer();
  }

  /** Turns to these rows of a table, which must not change while they are scored. */
  public void take(float[][] table, int firstRow, int count) {
    columns = table;
    from = firstRow;
    rows = count;
    Arrays.fill(loaded, false);
  }

  /** Writes each row's score at its place in the table. It does not depend on the other rows. */
  public void score(Trees trees, float[] scores) {
    Arrays.fill(sums, 0, rows, trees.base);
    for (Tree tree : trees.trees) {
      if (rows < FEWEST_ROWS || tree.feature().length > MOST_NODES) {
        walk(tree);
        continue;
      }
      int root = undecided(tree, 0);
      if (tree.feature()[root] == Tree.LEAF) {
        add(tree.value()[root], sums, rows);
      } else {
        asBits.put(0, outputs(tree, root, 0), 0, rows);
        asFloats.get(0, outputs, 0, rows);
        add(outputs, sums, rows);
      }
    }
    System.arraycopy(sums, 0, scores, from, rows);
  }

  private void walk(Tree tree) {
    for (int k = 0; k < rows; k++) {
      sums[k] += tree.output(columns, from + k);
    }
  }

  private static void add(float output, float[] sums, int n) {
    for (int k = 0; k < n; k++) {
      sums[k] += output;
    }
  }

  private static void add(float[] outputs, float[] sums, int n) {
    for (int k = 0; k < n; k++) {
      sums[k] += outputs[k];
    }
  }

  /** The first node from this one down that is a leaf, or that sends rows both ways. */
  private int undecided(Tree tree, int start) {
    int node = start;
    for (int feature = tree.feature()[node]; feature != Tree.LEAF; feature = tree.feature()[node]) {
      if (!loaded[feature]) {
        load(feature);
      }
      int limit = Keys.of(tree.value()[node]);
      if (least[feature] <= limit && limit < greatest[feature]) {
        break;
      }
      node = tree.left()[node] + (least[feature] > limit ? 1 : 0);
    }
    return node;
  }

  private void load(int feature) {
    if (keys[feature] == null) {
      keys[feature] = new int[capacity];
    }
    asFloats.put(0, columns[feature], from, rows);
    asBits.get(0, keys[feature], 0, rows);
    toKeys(keys[feature], rows);
    findRange(feature);
    loaded[feature] = true;
  }

  private static void toKeys(int[] bits, int n) {
    for (int k = 0; k < n; k++) {
      bits[k] = Keys.ofBits(bits[k]);
    }
  }

  private void findRange(int feature) {
    int[] key = keys[feature];
    int low = Integer.MAX_VALUE;
    int high = Integer.MIN_VALUE;
    for (int k = 0, n = rows; k < n; k++) {
      low = Math.min(low, key[k]);
      high = Math.max(high, key[k]);
    }
    least[feature] = low;
    greatest[feature] = high;
  }

  /** The bits of each row's output below an inner node, using the buffers from this one on. */
  private int[] outputs(Tree tree, int node, int buffer) {
    if (buffer == buffers.size()) {
      buffers.add(new int[capacity]);
    }
    int[] out = buffers.get(buffer);
    int[] key = keys[tree.feature()[node]];
    int limit = Keys.of(tree.value()[node]);
    int left = undecided(tree, tree.left()[node]);
    int right = undecided(tree, tree.left()[node] + 1);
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
