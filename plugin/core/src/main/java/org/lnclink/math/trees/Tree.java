package org.lnclink.math.trees;

import java.util.Arrays;

/**
 * A decision tree whose root is node 0. A row goes left where its feature is at most the node's
 * threshold.
 *
 * @param feature what each node tests, or {@link #LEAF}
 * @param value each node's threshold, or a leaf's output
 * @param left each node's left child; the right child follows it
 */
public record Tree(int[] feature, float[] value, int[] left) {
  static final int LEAF = -1;

  float output(float[][] columns, int row) {
    int node = 0;
    while (feature[node] != LEAF) {
      node = columns[feature[node]][row] <= value[node] ? left[node] : left[node] + 1;
    }
    return value[node];
  }

  Tree scaled(float factor) {
    float[] scaled = value.clone();
    for (int node = 0; node < scaled.length; node++) {
      scaled[node] *= feature[node] == LEAF ? factor : 1;
    }
    return new Tree(feature, scaled, left);
  }

  /** Grows a tree from a single leaf, node 0. */
  public static final class Builder {
    private int[] feature = new int[64];
    private float[] value = new float[64];
    private int[] left = new int[64];
    private int size = 1;

    public Builder() {
      feature[0] = LEAF;
    }

    /** Splits a leaf, and returns its left child. The right child is the next node. */
    public int split(int node, int onFeature, float threshold) {
      if (size + 2 > feature.length) {
        feature = Arrays.copyOf(feature, 2 * size);
        value = Arrays.copyOf(value, 2 * size);
        left = Arrays.copyOf(left, 2 * size);
      }
      feature[node] = onFeature;
      value[node] = threshold;
      left[node] = size;
      feature[size++] = LEAF;
      feature[size++] = LEAF;
      return left[node];
    }

    public void output(int leaf, float output) {
      value[leaf] = output;
    }

    public Tree build() {
      return new Tree(
          Arrays.copyOf(feature, size), Arrays.copyOf(value, size), Arrays.copyOf(left, size));
    }
  }
}
