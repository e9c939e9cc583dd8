package org.lnclink.math.trees;

import java.util.List;

/** How well the trees so far fit each training row, which is what the next tree learns from. */
interface Fits {
  /**
   * One split of a tree: rows of a node go left up to a bin. The k-th makes nodes 2k + 1, 2k + 2.
   */
  record Cut(int node, int feature, int bin) {}

  /** The first rows in the order, and the units of their packed values. */
  record Drawn(int size, Packing packing) {}

  /** Gives a leaf its output. */
  interface Step {
    float of(int node, int rows, double gradients, double hessians);
  }

  /** Orders and packs the rows on which the next tree's splits are chosen. */
  Drawn draw();

  /** Asks for each leaf's output, from all of its rows, and adds it to their logits. */
  void add(List<GrowingNode> leaves, List<Cut> cuts, Step step);
}
