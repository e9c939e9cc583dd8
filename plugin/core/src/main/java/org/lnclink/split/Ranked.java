package org.lnclink.split;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;

/** A block of the matrix: the lncRNAs and the diseases whose pairs a fold ranks, each ascending. */
public record Ranked(int[] lncrnas, int[] diseases) {
  /** The names that have one of these links. */
  static Ranked linkedIn(Cells links) {
    return new Ranked(links.linked(Side.LNCRNA), links.linked(Side.DISEASE));
  }

  /** The names that are not already held out. */
  static Ranked open(Network network) {
    return new Ranked(open(network, Side.LNCRNA), open(network, Side.DISEASE));
  }

  private static int[] open(Network network, Side side) {
    Network.Reserved reserved = network.reserved();
    BitSet held = side == Side.LNCRNA ? reserved.lncrnas() : reserved.diseases();
    int[][] neighbours = network.cells().neighbours(side);
    return IntStream.range(0, neighbours.length)
        .filter(node -> !held.get(node) || neighbours[node].length > 0)
        .toArray();
  }

  int[] names(Side side) {
    return side == Side.LNCRNA ? lncrnas : diseases;
  }

  /** This block with other names on one side; the same block where no side is given. */
  Ranked with(@Nullable Side side, int[] names) {
    return new Ranked(
        side == Side.LNCRNA ? names : lncrnas, side == Side.DISEASE ? names : diseases);
  }

  /** Those of the cells that lie in the block. */
  Cells keep(Cells cells) {
    return cells.filter(
        k ->
            Arrays.binarySearch(lncrnas, cells.rowOf(k)) >= 0
                && Arrays.binarySearch(diseases, cells.columnOf(k)) >= 0);
  }

  /** The number of the block's pairs that are not among these cells. */
  long countWithout(Cells cells) {
    return (long) lncrnas.length * diseases.length - keep(cells).size();
  }

  /** The block's lncRNAs that have none of these cells with a disease, ascending. */
  int[] without(Cells cells, int disease) {
    BitSet taken = new BitSet();
    Arrays.stream(cells.inColumn(disease)).forEach(taken::set);
    int[] left = new int[lncrnas.length];
    int count = 0;
    for (int lncrna : lncrnas) {
      if (!taken.get(lncrna)) {
        left[count++] = lncrna;
      }
    }
    return Arrays.copyOf(left, count);
  }

  /** The block's pairs that are not among these cells. */
  public Cells without(Cells cells) {
    Cells.Builder pairs = Cells.builder(cells.rows(), cells.columns());
    for (int disease : diseases) {
      Arrays.stream(without(cells, disease)).forEach(lncrna -> pairs.add(lncrna, disease));
    }
    return pairs.build();
  }
}
