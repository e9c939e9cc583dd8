package org.lnclink.split;

import java.util.Arrays;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.names.NameIndex;

/** Pairs that are one pair under other names, as two columns of a matrix may be one disease. */
final class TwinPairs {
  /** For each side and name, all the names of its group, ascending. */
  private final int[][][] groups = new int[Side.values().length][][];

  TwinPairs(Network network) {
    for (Side side : Side.values()) {
      groups[side.ordinal()] = NameIndex.of(network, side).twinGroups();
    }
  }

  /** A name and its twins, ascending. */
  int[] of(Side side, int name) {
    return groups[side.ordinal()][name];
  }

  /** These pairs and their twins. */
  Cells spread(Cells pairs) {
    Cells.Builder all = Cells.builder(pairs.rows(), pairs.columns());
    for (int k = 0; k < pairs.size(); k++) {
      for (int lncrna : of(Side.LNCRNA, pairs.rowOf(k))) {
        for (int disease : of(Side.DISEASE, pairs.columnOf(k))) {
          all.add(lncrna, disease);
        }
      }
    }
    return all.build();
  }

  /** One pair for each group of twins among these, under the first names of its groups. */
  Cells merged(Cells pairs) {
    return pairs.remap(firsts(Side.LNCRNA), pairs.rows(), firsts(Side.DISEASE), pairs.columns());
  }

  private int[] firsts(Side side) {
    return Arrays.stream(groups[side.ordinal()]).mapToInt(group -> group[0]).toArray();
  }
}
