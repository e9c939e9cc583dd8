package org.lnclink.math.trees;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Sends all rows of a table down a small tree. A row is a byte and a long holds eight, so a split
 * is one pass without branches, in vector instructions.
 */
final class LeafFinder {
  /** With no more, a byte's highest bit is free for the carry of a comparison. */
  static final int MOST = 128;

  private static final long ONES = 0x0101010101010101L;
  private static final long CARRIES = ONES << 7;

  private final long[][] bins;
  private final long[] nodes;
  private final byte[] bytes;

  LeafFinder(Binned table) {
    nodes = new long[(table.rows + Long.BYTES - 1) / Long.BYTES];
    bytes = new byte[nodes.length * Long.BYTES];
    bins = new long[table.features()][nodes.length];
    for (int feature = 0; feature < bins.length; feature++) {
      System.arraycopy(table.bins[feature], 0, bytes, 0, table.rows);
      words().get(bins[feature]);
    }
  }

  /** Whether a table's rows are its items, and its bins and a tree's nodes are few enough. */
  static boolean takes(Binned table, int leaves) {
    return table.itemOf.length == 0
        && leaves <= MOST / 2
        && Arrays.stream(table.edges).allMatch(edges -> edges.length < MOST);
  }

  /** Each row's leaf, valid until the next call. */
  byte[] leaves(List<Fits.Cut> cuts) {
    Arrays.fill(nodes, 0);
    for (int k = 0; k < cuts.size(); k++) {
      Fits.Cut cut = cuts.get(k);
      split(
          nodes,
          bins[cut.feature()],
          cut.node() * ONES,
          (MOST - 1 - cut.bin()) * ONES,
          (2 * k + 1 - cut.node()) * ONES);
    }
    words().put(nodes);
    return bytes;
  }

  private static void split(long[] nodes, long[] bins, long node, long toCarry, long toLeft) {
    for (int k = 0; k < nodes.length; k++) {
      long inside = CARRIES - (nodes[k] ^ node) & CARRIES;
      long right = (bins[k] + toCarry & inside) >>> 7;
      nodes[k] += (inside - (inside >>> 7) & toLeft) + right;
    }
  }

  private LongBuffer words() {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer();
  }
}
