package org.lnclink.predict;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.lnclink.elements.Side;
import org.lnclink.model.rank.UsualRanks;

/** Says which of an owner's candidates each kind of short list may take. */
final class ListPools {
  private final UsualRanks usual;
  private final BitSet unstudied = new BitSet();

  ListPools(Query query, Side per, UsualRanks usual) {
    this.usual = usual;
    int[][] links = query.network().cells().neighbours(per.other());
    int[] twins = query.names(per.other()).twins();
    BitSet studied = new BitSet();
    IntStream.range(0, links.length)
        .filter(node -> links[node].length > 0)
        .forEach(node -> studied.set(twins[node]));
    IntStream.range(0, links.length)
        .filter(node -> !studied.get(twins[node]))
        .forEach(unstudied::set);
  }

  /** What a list is compared with as chance. */
  BitSet field(ListKind kind, BitSet open) {
    BitSet field = (BitSet) open.clone();
    if (kind == ListKind.UNSTUDIED) {
      field.and(unstudied);
    }
    return field;
  }

  BitSet of(ListKind kind, BitSet open, float[] scores) {
    BitSet pool = field(kind, open);
    if (kind == ListKind.SPECIFIC) {
      pool.and(usual.specific(scores));
    } else if (kind == ListKind.UNSTUDIED) {
      // A model that knows nothing about them gives them all one score, and the alphabet is no
      // list.
      double least = pool.stream().mapToDouble(node -> scores[node]).min().orElse(0);
      unstudied.stream().filter(node -> scores[node] == least).forEach(pool::clear);
    }
    return pool;
  }
}
