package org.lnclink.predict;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lnclink.elements.Names;
import org.lnclink.model.Model.Scores;
import org.lnclink.model.rank.Ranks;
import org.lnclink.model.rank.UsualRanks;

/**
 * The best candidates of one list, in order.
 *
 * @param bestRanks with {@code worstRanks}, the range that each rank moves in when near ties fall
 *     either way, and when each member of an ensemble ranks alone
 */
record RankedList(
    int[] candidates, float[] scores, float[] specificities, int[] bestRanks, int[] worstRanks) {
  /** Values this close, in standard deviations of the list's values, count as tied. */
  static final double NEAR = 0.02;

  /**
   * @param open the nodes that may be listed
   * @param alphabetical each node's place among the sorted names, which breaks exact ties
   */
  static RankedList of(
      Scores scores,
      BitSet open,
      int[] alphabetical,
      UsualRanks usual,
      int count,
      CandidateSettings.Order order) {
    boolean specific = order == CandidateSettings.Order.SPECIFIC;
    float[] total = scores.total();
    float[] key = specific ? usual.specificFirst(total) : total;
    int[] picked = best(open, count, key, alphabetical);
    RankedList list =
        new RankedList(
            picked,
            new float[picked.length],
            new float[picked.length],
            IntStream.rangeClosed(1, picked.length).toArray(),
            IntStream.rangeClosed(1, picked.length).toArray());
    if (picked.length == 0) {
      return list;
    }
    Ranks among = new Ranks(total, list.least(total), node -> true);
    for (int k = 0; k < picked.length; k++) {
      list.scores[k] = total[picked[k]];
      list.specificities[k] = usual.specificity(picked[k], among.middle(total[picked[k]]));
    }
    list.widen(key, specific ? 0 : (float) (NEAR * deviation(key, open)), open::get);
    List<float[]> members = scores.members();
    members.forEach(own -> list.widen(specific ? usual.specificFirst(own) : own, 0, open::get));
    return list;
  }

  /** Each name's place among the sorted names. */
  static int[] alphabetical(Names names) {
    int[] places = new int[names.size()];
    List<Integer> sorted =
        IntStream.range(0, names.size()).boxed().sorted(Comparator.comparing(names::get)).toList();
    for (int place = 0; place < sorted.size(); place++) {
      places[sorted.get(place)] = place;
    }
    return places;
  }

  /** At most this many of the open nodes, the greatest key first. */
  static int[] best(BitSet open, int count, float[] key, int[] alphabetical) {
    Comparator<Integer> order =
        (a, b) -> key[a] == key[b] ? alphabetical[a] - alphabetical[b] : key[a] > key[b] ? -1 : 1;
    if (count == 0 || count >= open.cardinality()) {
      return open.stream().boxed().sorted(order).limit(count).mapToInt(node -> node).toArray();
    }
    PriorityQueue<Integer> kept = new PriorityQueue<>(order.reversed());
    float least = Float.NEGATIVE_INFINITY;
    for (int node = open.nextSetBit(0); node >= 0; node = open.nextSetBit(node + 1)) {
      if (kept.size() < count || (key[node] >= least && order.compare(node, kept.element()) < 0)) {
        kept.add(node);
        if (kept.size() > count) {
          kept.remove();
        }
        least = key[kept.element()];
      }
    }
    return kept.stream().sorted(order).mapToInt(node -> node).toArray();
  }

  private void widen(float[] values, float near, IntPredicate open) {
    Ranks ranks = new Ranks(values, least(values) - near, open);
    for (int k = 0; k < candidates.length; k++) {
      float value = values[candidates[k]];
      bestRanks[k] = Math.min(bestRanks[k], ranks.best(value + near));
      worstRanks[k] = Math.max(worstRanks[k], ranks.worst(value - near));
    }
  }

  private float least(float[] values) {
    float least = Float.POSITIVE_INFINITY;
    for (int candidate : candidates) {
      least = Math.min(least, values[candidate]);
    }
    return least;
  }

  private static double deviation(float[] values, BitSet open) {
    double sum = 0;
    double squares = 0;
    for (int node = open.nextSetBit(0); node >= 0; node = open.nextSetBit(node + 1)) {
      sum += values[node];
      squares += (double) values[node] * values[node];
    }
    int count = Math.max(1, open.cardinality());
    return Math.sqrt(Math.max(0, squares / count - (sum / count) * (sum / count)));
  }
}
