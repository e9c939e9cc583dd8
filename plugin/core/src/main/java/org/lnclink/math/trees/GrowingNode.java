package org.lnclink.math.trees;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.Parallel;

/**
 * A node of a boosted tree while it grows. It makes a feature's histogram when first asked: from
 * its rows, or as its parent's less its sibling's where that reads fewer rows.
 */
final class GrowingNode {
  /** Histograms filled in one pass, so that additions to one bin do not wait for each other. */
  private static final int TOGETHER = 4;

  /** The fewest items that are worth a second thread. */
  private static final int PARALLEL_ITEMS = 20_000;

  final int id;
  final int from;
  final int to;
  final long total;

  private final NodeRows rows;
  private final long[][] histograms;
  private final @Nullable GrowingNode parent;
  private GrowingNode sibling = this;

  private GrowingNode(
      NodeRows rows, @Nullable GrowingNode parent, int id, int from, int to, long total) {
    this.rows = rows;
    this.parent = parent;
    this.id = id;
    this.from = from;
    this.to = to;
    this.total = total;
    histograms = new long[rows.table.features()][];
  }

  /** The root of the first rows in the order. */
  static GrowingNode root(NodeRows rows, int size) {
    rows.restart();
    long total = 0;
    for (int k = 0; k < size; k++) {
      total += rows.packed[rows.order[k]];
    }
    return new GrowingNode(rows, null, 0, 0, size, total);
  }

  int size() {
    return to - from;
  }

  /** Splits this node in the tree too, and returns its two children. */
  GrowingNode[] split(Tree.Builder tree, int feature, int bin) {
    long leftSum = Arrays.stream(histograms[feature], 0, bin + 1).sum();
    int middle = rows.partition(from, to, feature, bin);
    int leftId = tree.split(id, feature, rows.table.edges[feature][bin]);
    GrowingNode left = new GrowingNode(rows, this, leftId, from, middle, leftSum);
    GrowingNode right = new GrowingNode(rows, this, leftId + 1, middle, to, total - leftSum);
    left.sibling = right;
    right.sibling = left;
    return new GrowingNode[] {left, right};
  }

  /** The histograms by feature, of which at least these are there. The features must ascend. */
  long[][] histograms(int[] features) {
    int[] counted = new int[features.length];
    int[] derived = new int[features.length];
    int countedSize = 0;
    int derivedSize = 0;
    for (int feature : features) {
      if (histograms[feature] != null) {
        continue;
      } else if (rowsToDerive(feature) < size()) {
        derived[derivedSize++] = feature;
      } else {
        counted[countedSize++] = feature;
      }
    }
    int onFirstSide = 0;
    while (onFirstSide < countedSize && rows.table.sideOf(counted[onFirstSide]) == 0) {
      onFirstSide++;
    }
    count(Arrays.copyOfRange(counted, 0, onFirstSide));
    count(Arrays.copyOfRange(counted, onFirstSide, countedSize));
    if (parent != null && derivedSize > 0) {
      derive(parent, Arrays.copyOf(derived, derivedSize));
    }
    return histograms;
  }

  private long rowsToDerive(int feature) {
    if (parent == null) {
      return Integer.MAX_VALUE;
    }
    return (parent.histograms[feature] != null ? 0 : parent.rowsToDerive(feature))
        + (sibling.histograms[feature] != null ? 0 : sibling.size());
  }

  private void derive(GrowingNode whole, int[] features) {
    long[][] ofWhole = whole.histograms(features);
    long[][] ofSibling = sibling.histograms(features);
    for (int feature : features) {
      long[] rest = ofWhole[feature].clone();
      long[] part = ofSibling[feature];
      for (int b = 0; b < rest.length; b++) {
        rest[b] -= part[b];
      }
      histograms[feature] = rest;
    }
  }

  /** Fills the histograms of features of one side from the rows. */
  private void count(int[] features) {
    if (features.length == 0) {
      return;
    }
    NodeRows.Items items = rows.items(rows.table.sideOf(features[0]), from, to);
    for (int feature : features) {
      histograms[feature] = new long[rows.table.binCount(feature)];
    }
    Parallel.Block fill =
        (first, last) -> {
          int f = first;
          for (; f + TOGETHER - 1 <= last; f += TOGETHER) {
            fillFour(items, features, f);
          }
          for (; f < last; f++) {
            fillOne(items, rows.table.bins[features[f]], histograms[features[f]]);
          }
        };
    if (items.size < PARALLEL_ITEMS) {
      fill.run(0, features.length);
    } else {
      Parallel.blocks(features.length, TOGETHER, fill);
    }
  }

  static void fillOne(NodeRows.Items items, byte[] bins, long[] histogram) {
    int[] item = items.item;
    long[] sum = items.sum;
    for (int k = 0, n = items.size; k < n; k++) {
      histogram[bins[item[k]] & 0xFF] += sum[k];
    }
  }

  /** Three are filled faster with the last of them twice than one by one. */
  private void fillFour(NodeRows.Items items, int[] features, int at) {
    byte[][] bins = new byte[TOGETHER][];
    int most = 0;
    for (int k = 0; k < TOGETHER; k++) {
      int feature = features[Math.min(at + k, features.length - 1)];
      bins[k] = rows.table.bins[feature];
      most = Math.max(most, histograms[feature].length);
    }
    long[] woven = new long[TOGETHER * most];
    weave(items, bins, woven);
    for (int k = 0; k < TOGETHER && at + k < features.length; k++) {
      unweave(woven, k, histograms[features[at + k]]);
    }
  }

  /** One array saves registers, and reading all bins first keeps loads from waiting for stores. */
  private static void weave(NodeRows.Items items, byte[][] bins, long[] woven) {
    byte[] bins0 = bins[0];
    byte[] bins1 = bins[1];
    byte[] bins2 = bins[2];
    byte[] bins3 = bins[3];
    int[] item = items.item;
    long[] sum = items.sum;
    for (int k = 0, n = items.size; k < n; k++) {
      int i = item[k];
      long add = sum[k];
      int bin0 = bins0[i] & 0xFF;
      int bin1 = bins1[i] & 0xFF;
      int bin2 = bins2[i] & 0xFF;
      int bin3 = bins3[i] & 0xFF;
      woven[TOGETHER * bin0] += add;
      woven[TOGETHER * bin1 + 1] += add;
      woven[TOGETHER * bin2 + 2] += add;
      woven[TOGETHER * bin3 + 3] += add;
    }
  }

  private static void unweave(long[] woven, int place, long[] histogram) {
    for (int b = 0; b < histogram.length; b++) {
      histogram[b] = woven[TOGETHER * b + place];
    }
  }
}
