package org.lnclink.model;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.runtime.InputException;

/** Draws the unknown pairs that a learner takes as negatives. */
public final class Negatives {
  private Negatives() {}

  /** The number of pairs for which {@link Network#mayBeNegative} holds. */
  public static long available(Network network) {
    Network.Reserved reserved = network.reserved();
    long rows = network.lncrnas().size() - reserved.lncrnas().cardinality();
    long columns = network.diseases().size() - reserved.diseases().cardinality();
    Cells links = network.cells();
    return rows * columns
        - links.filter(k -> !reserved.contains(links.rowOf(k), links.columnOf(k))).size();
  }

  /** A uniform sample of distinct pairs that may be negatives, or all if there are too few. */
  public static Cells sample(Network network, long count, SplittableRandom random) {
    int rows = network.lncrnas().size();
    int columns = network.diseases().size();
    long left = available(network);
    if (left == 0) {
      throw new InputException("Every pair is a link, so there is nothing to tell links from.");
    }
    Cells.Builder sample = Cells.builder(rows, columns);
    if (8 * count < left) {
      Set<Long> drawn = new HashSet<>();
      while (drawn.size() < count) {
        int row = random.nextInt(rows);
        int column = random.nextInt(columns);
        if (network.mayBeNegative(row, column) && drawn.add((long) row * columns + column)) {
          sample.add(row, column);
        }
      }
      return sample.build();
    }
    long needed = count;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (network.mayBeNegative(row, column) && random.nextLong(left--) < needed) {
          sample.add(row, column);
          needed--;
        }
      }
    }
    return sample.build();
  }
}
