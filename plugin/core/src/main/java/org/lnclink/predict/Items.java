package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Words;

/**
 * What to rank, as nodes of a model's network.
 *
 * @param per the side that has one list for each of its nodes
 * @param owners the nodes that get a list
 * @param offered the nodes of the other side that a list may hold
 */
record Items(Side per, int[] owners, BitSet offered) {
  /** The names that the settings choose; all of a side where they choose none. */
  static Items chosen(Query query, CandidateSettings settings, Provenance.Builder provenance) {
    int[] owners = choose(query, settings.per(), settings, provenance);
    BitSet offered = new BitSet();
    Arrays.stream(choose(query, settings.per().other(), settings, provenance))
        .forEach(offered::set);
    return new Items(settings.per(), owners, offered);
  }

  private static int[] choose(
      Query query, Side side, CandidateSettings settings, Provenance.Builder provenance) {
    Network network = query.network();
    List<String> names = settings.chosen(side);
    int[] chosen =
        names.isEmpty()
            ? IntStream.range(0, network.names(side).size()).toArray()
            : names.stream()
                .flatMapToInt(name -> Arrays.stream(query.require(side, name)))
                .distinct()
                .toArray();
    List<String> unlinked =
        Arrays.stream(chosen)
            .filter(node -> network.cells().neighbours(side)[node].length == 0)
            .mapToObj(query.names(side)::readable)
            .toList();
    if (!unlinked.isEmpty() && (side == settings.per() || !names.isEmpty())) {
      provenance.warn(
          Words.format(
              "No link is known for %s (%s). Such scores rest on any ontology or similarity that the model was given, and otherwise only on how well studied each %s is.",
              Words.count(unlinked.size(), side.noun()),
              Words.some(unlinked),
              side.other().noun()));
    }
    return chosen;
  }

  int[] diseases() {
    return per == Side.DISEASE ? owners : offered.stream().toArray();
  }

  int lncrna(int owner, int candidate) {
    return per == Side.DISEASE ? candidate : owner;
  }

  int disease(int owner, int candidate) {
    return per == Side.DISEASE ? owner : candidate;
  }

  /** Whether a list may hold any name of its side. */
  boolean offersAll(Network network) {
    return offered.cardinality() == network.names(per.other()).size();
  }
}
