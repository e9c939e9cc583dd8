package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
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
    query.requireAll(settings::chosen, query.model().name());
    settings.diseases().stream().distinct().forEach(name -> warnOfDoubt(query, name, provenance));
    int[] owners = choose(query, settings.per(), settings, provenance);
    BitSet offered = new BitSet();
    Arrays.stream(choose(query, settings.per().other(), settings, provenance))
        .forEach(offered::set);
    return new Items(settings.per(), owners, offered);
  }

  /** The same lists, which hold only these nodes. */
  Items among(BitSet nodes) {
    return new Items(per, owners, nodes);
  }

  private static void warnOfDoubt(Query query, String name, Provenance.Builder provenance) {
    NameIndex diseases = query.names(Side.DISEASE);
    int disease = query.find(Side.DISEASE, name)[0];
    String own = diseases.names().get(disease);
    if (diseases.find(name).length == 0) {
      provenance.warn(
          Severity.SERIOUS,
          Words.format(
              "\"%s\" is taken for \"%s\", which is probably the same disease.",
              name, diseases.readable(disease)));
    }
    if (query.resolver().ontology() != null
        && query.resolver().term(diseases.match(disease).id()) == Names.ABSENT) {
      List<String> parents =
          query.resolver().parents(own).stream().map(Resolver::describe).toList();
      provenance.warn(
          Words.format(
              "\"%s\" matches no term of the ontology, %s. An override can match it.",
              own,
              parents.isEmpty()
                  ? "so only words show its other names and subtypes"
                  : "and is placed under " + String.join(" and ", parents)));
    }
  }

  private static int[] choose(
      Query query, Side side, CandidateSettings settings, Provenance.Builder provenance) {
    Network network = query.network();
    List<String> names = settings.chosen(side);
    int[] chosen =
        names.isEmpty()
            ? IntStream.range(0, network.names(side).size()).toArray()
            : names.stream()
                .flatMapToInt(name -> Arrays.stream(query.find(side, name)))
                .distinct()
                .toArray();
    List<String> unlinked =
        Arrays.stream(chosen)
            .filter(node -> network.cells().neighbours(side)[node].length == 0)
            .mapToObj(query.names(side)::readable)
            .toList();
    if (!unlinked.isEmpty() && (side == settings.per() || !names.isEmpty())) {
      provenance.warn(
          Severity.SERIOUS,
          Words.format(
              "No link is known for %s (%s). Such scores rest on any ontology or similarity that the model was given, and otherwise only on how well studied each %s is.",
              Words.count(unlinked.size(), query.noun(side)),
              Words.some(unlinked),
              query.noun(side.other())));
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
