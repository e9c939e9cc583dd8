package org.lnclink.model.stack;

import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.math.trees.PairGrid;

/** Labelled pairs: links, then negatives. */
record Pairs(int[] lncrnas, int[] diseases, boolean[] labels) {
  static Pairs of(Cells links, Cells negatives) {
    int size = links.size() + negatives.size();
    Pairs pairs = new Pairs(new int[size], new int[size], new boolean[size]);
    for (int k = 0; k < size; k++) {
      boolean link = k < links.size();
      pairs.labels[k] = link;
      pairs.lncrnas[k] = link ? links.rowOf(k) : negatives.rowOf(k - links.size());
      pairs.diseases[k] = link ? links.columnOf(k) : negatives.columnOf(k - links.size());
    }
    return pairs;
  }

  int size() {
    return labels.length;
  }

  /** The labels as 0 and 1. */
  int[] classes() {
    return IntStream.range(0, size()).map(k -> labels[k] ? 1 : 0).toArray();
  }

  /** Some of the pairs' features, row after row. */
  float[] table(PairGrid grid, int[] features) {
    float[] cells = new float[Math.multiplyExact(size(), features.length)];
    for (int k = 0; k < size(); k++) {
      for (int f = 0; f < features.length; f++) {
        cells[k * features.length + f] = grid.value(features[f], lncrnas[k], diseases[k]);
      }
    }
    return cells;
  }

  /** The labels as the boosting libraries take them. */
  float[] targets() {
    float[] targets = new float[size()];
    for (int k = 0; k < targets.length; k++) {
      targets[k] = labels[k] ? 1 : 0;
    }
    return targets;
  }
}
