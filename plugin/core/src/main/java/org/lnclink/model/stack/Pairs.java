package org.lnclink.model.stack;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Cells;
import org.lnclink.data.InputException;
import org.lnclink.data.Network;
import org.lnclink.model.Negatives;
import org.lnclink.trees.Grid;

/** Labelled pairs, each in one inner fold. */
record Pairs(int[] lncrnas, int[] diseases, boolean[] labels, int[] foldOf, int folds) {
  /** Every link and a sample of negatives, dealt into folds that have the same share of each. */
  static Pairs draw(Network network, StackSettings settings, SplittableRandom random) {
    Cells links = network.cells();
    if (links.size() < 2) {
      throw InputException.of(
          "Stacking Ensemble needs at least two links, and the network has %d.", links.size());
    }
    Cells negatives = Negatives.sample(network, (long) links.size() * settings.negatives(), random);
    if (negatives.size() < 2) {
      throw new InputException("Stacking Ensemble needs at least two pairs that are not links.");
    }
    int size = links.size() + negatives.size();
    int folds = Math.min(settings.folds(), Math.min(links.size(), negatives.size()));
    Pairs pairs = new Pairs(new int[size], new int[size], new boolean[size], new int[size], folds);
    pairs.fill(0, links, random);
    pairs.fill(links.size(), negatives, random);
    Arrays.fill(pairs.labels, 0, links.size(), true);
    return pairs;
  }

  private void fill(int from, Cells cells, SplittableRandom random) {
    int[] order = shuffled(cells.size(), random);
    for (int k = 0; k < order.length; k++) {
      lncrnas[from + k] = cells.rowOf(k);
      diseases[from + k] = cells.columnOf(k);
      foldOf[from + k] = order[k] % folds;
    }
  }

  /** The numbers from 0 in a random order. */
  static int[] shuffled(int count, SplittableRandom random) {
    int[] order = new int[count];
    for (int k = 0; k < count; k++) {
      int other = random.nextInt(k + 1);
      order[k] = order[other];
      order[other] = k;
    }
    return order;
  }

  int size() {
    return labels.length;
  }

  /** The labels as 0 and 1. */
  int[] classes() {
    return IntStream.range(0, size()).map(k -> labels[k] ? 1 : 0).toArray();
  }

  /** The positions of the pairs in a fold, or of those outside it. */
  int[] positions(int fold, boolean inside) {
    return IntStream.range(0, size()).filter(k -> foldOf[k] == fold == inside).toArray();
  }

  /** The pairs that a fold's fit trains on. */
  Pairs outside(int fold) {
    int[] kept = positions(fold, false);
    boolean[] keptLabels = new boolean[kept.length];
    for (int k = 0; k < kept.length; k++) {
      keptLabels[k] = labels[kept[k]];
    }
    return new Pairs(
        pick(lncrnas, kept), pick(diseases, kept), keptLabels, pick(foldOf, kept), folds);
  }

  static int[] pick(int[] values, int[] positions) {
    return Arrays.stream(positions).map(k -> values[k]).toArray();
  }

  /** Some of the pairs' features, row after row. */
  float[] table(Grid grid, int[] features) {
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
