package org.lnclink.embedding;

import java.util.Arrays;
import org.lnclink.embedding.GcnSettings.Layer;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/**
 * One similarity as a graph with a unit diagonal, normalised for a kind of layer.
 *
 * <p>Layers work on groups of nodes. Graph convolution gives nodes with the same similarities the
 * same output, so those are one group; a whole database has far fewer groups than lncRNAs.
 *
 * <p>A view says nothing of a node that has no neighbour, such as an lncRNA with no sequence. Its
 * own random features would drown what the other views say, so it gathers as the mean node does.
 */
final class ViewGraph {
  /** Weights below this add nothing to a sum, and would make products subnormal and slow. */
  private static final float NEGLIGIBLE = 1e-12f;

  private final int[] groupOf;
  private final int[] members;
  private final Matrix weights;

  private ViewGraph(int[] groupOf, int groups, int weighted) {
    this.groupOf = groupOf;
    members = new int[groups];
    for (int group : groupOf) {
      members[group]++;
    }
    weights = new Matrix(weighted, weighted);
  }

  /** A graph in which each node is its own only neighbour. */
  static ViewGraph isolated(int nodes) {
    int[] groupOf = new int[nodes];
    Arrays.setAll(groupOf, node -> node);
    return new ViewGraph(groupOf, nodes, 0);
  }

  static ViewGraph of(float[][] similarity, Layer layer, Progress progress) {
    Twins twins =
        Twins.of(
            similarity.length,
            node -> layer == Layer.GCN ? withUnitDiagonal(similarity, node) : new float[] {node},
            progress);
    int[] leaders =
        Arrays.stream(twins.firsts())
            .filter(node -> hasNeighbour(similarity[node], node))
            .toArray();
    if (leaders.length == 0) {
      return isolated(similarity.length);
    }
    int[] groupOf = new int[similarity.length];
    int groups = leaders.length;
    for (int node = 0; node < groupOf.length; node++) {
      int known = Arrays.binarySearch(leaders, twins.firsts()[twins.groupOf()[node]]);
      groupOf[node] = known >= 0 ? known : layer == Layer.GCN ? leaders.length : groups;
      groups = Math.max(groups, groupOf[node] + 1);
    }
    Memory.requireMatrices("GCN-Attention's graph", 2, groups, groups);
    ViewGraph graph = new ViewGraph(groupOf, groups, groups);
    graph.weigh(similarity, leaders, layer, progress);
    graph.impute(leaders.length);
    return graph;
  }

  /** Gives each group from this one on the mean row of the nodes before it. */
  private void impute(int known) {
    Matrix shares = new Matrix(1, groups());
    float nodes = Arrays.stream(members, 0, known).sum();
    for (int group = 0; group < known; group++) {
      shares.set(0, group, members[group] / nodes);
    }
    Matrix typical = shares.times(weights);
    for (int group = known; group < groups(); group++) {
      weights.paste(typical, group, 0);
    }
  }

  private static float[] withUnitDiagonal(float[][] similarity, int node) {
    float[] row = similarity[node].clone();
    row[node] = 1;
    return row;
  }

  private static boolean hasNeighbour(float[] row, int node) {
    for (int other = 0; other < row.length; other++) {
      if (row[other] > 0 && other != node) {
        return true;
      }
    }
    return false;
  }

  /** D^−½ W D^−½ for graph convolution, else D^−1 W. A column counts once for each member. */
  private void weigh(float[][] similarity, int[] leaders, Layer layer, Progress progress) {
    double[] roots = new double[leaders.length];
    for (int a = 0; a < leaders.length; a++) {
      progress.check();
      double degree = 0;
      for (int b = 0; b < leaders.length; b++) {
        float weight = (a == b ? 1 : similarity[leaders[a]][leaders[b]]) * members[b];
        weights.set(a, b, weight);
        degree += weight;
      }
      roots[a] = 1 / Math.sqrt(degree);
    }
    for (int a = 0; a < leaders.length; a++) {
      progress.check();
      for (int b = 0; b < leaders.length; b++) {
        float weight = (float) (weights.get(a, b) * roots[a] * roots[layer == Layer.GCN ? b : a]);
        weights.set(a, b, weight < NEGLIGIBLE ? 0 : weight);
      }
    }
  }

  int groups() {
    return members.length;
  }

  /** The normalised weights between the groups; empty where every node stands alone. */
  Matrix weights() {
    return weights;
  }

  /** Each group's weighted sum of its neighbours' features; transposed for the backward pass. */
  Matrix propagate(Matrix features, boolean transposed, Matrix into) {
    return weights.rows() == 0
        ? into.cut(features, 0, 0)
        : into.setProduct(weights, transposed, features, false);
  }

  /** The mean of each group's rows. */
  Matrix means(Matrix ofNodes) {
    Matrix means = sums(ofNodes, new Matrix(groups(), ofNodes.columns()));
    float[] values = means.data();
    for (int k = 0; k < values.length; k++) {
      values[k] /= members[k / means.columns()];
    }
    return means;
  }

  /** The sum of each group's rows. */
  Matrix sums(Matrix ofNodes, Matrix into) {
    into.fill(0);
    for (int node = 0; node < groupOf.length; node++) {
      addRow(ofNodes, node, into, groupOf[node]);
    }
    return into;
  }

  /** Adds each group's row to its members' rows. */
  void spread(Matrix ofGroups, Matrix ofNodes) {
    for (int node = 0; node < groupOf.length; node++) {
      addRow(ofGroups, groupOf[node], ofNodes, node);
    }
  }

  /** The share of all nodes that each group holds, as one row. */
  Matrix shares() {
    Matrix shares = new Matrix(1, groups());
    for (int group = 0; group < groups(); group++) {
      shares.set(0, group, (float) members[group] / groupOf.length);
    }
    return shares;
  }

  private static void addRow(Matrix from, int row, Matrix to, int targetRow) {
    int width = from.columns();
    float[] source = from.data();
    float[] target = to.data();
    for (int k = 0; k < width; k++) {
      target[targetRow * width + k] += source[row * width + k];
    }
  }
}
