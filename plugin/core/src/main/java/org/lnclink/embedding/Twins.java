package org.lnclink.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.lnclink.runtime.Progress;

/**
 * Groups of nodes that a stage cannot tell apart, so that it computes each group once. In a whole
 * database most lncRNAs have the same one or two links as many others.
 *
 * @param groupOf each node's group; groups are numbered in the order of their first nodes
 * @param firsts each group's first node
 * @param counts each group's number of nodes
 */
public record Twins(int[] groupOf, int[] firsts, float[] counts) {
  /** Groups the nodes whose rows are equal. Rows are asked for again rather than kept. */
  public static Twins of(int nodes, IntFunction<float[]> rowOf, Progress progress) {
    int[] groupOf = new int[nodes];
    List<Integer> firsts = new ArrayList<>();
    Map<Long, List<Integer>> groupsByHash = new HashMap<>();
    for (int node = 0; node < nodes; node++) {
      progress.check();
      float[] row = rowOf.apply(node);
      List<Integer> groups = groupsByHash.computeIfAbsent(hash(row), hash -> new ArrayList<>());
      groupOf[node] =
          groups.stream()
              .filter(group -> Arrays.equals(row, rowOf.apply(firsts.get(group))))
              .findFirst()
              .orElse(firsts.size());
      if (groupOf[node] == firsts.size()) {
        groups.add(firsts.size());
        firsts.add(node);
      }
    }
    float[] counts = new float[firsts.size()];
    Arrays.stream(groupOf).forEach(group -> counts[group]++);
    return new Twins(groupOf, firsts.stream().mapToInt(Integer::intValue).toArray(), counts);
  }

  /** Arrays.hashCode keeps only nine bits of a row of zeros and ones. */
  private static long hash(float[] row) {
    long hash = 0;
    for (int i = 0; i < row.length; i++) {
      hash += Float.floatToRawIntBits(row[i]) * ((long) i * i * i + 1);
    }
    return hash;
  }

  /** The number of groups. */
  public int size() {
    return firsts.length;
  }

  /** A row for each node from a row for each group. Twins share one array. */
  public float[][] spread(float[][] byGroup) {
    return Arrays.stream(groupOf).mapToObj(group -> byGroup[group]).toArray(float[][]::new);
  }

  /** The values of each group's first node. */
  float[] pick(float[] byNode) {
    float[] byGroup = new float[firsts.length];
    for (int group = 0; group < byGroup.length; group++) {
      byGroup[group] = byNode[firsts[group]];
    }
    return byGroup;
  }
}
