package org.lnclink.association;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Reads a further table of associations, to check a network's candidates against. */
public final class EvidenceNetwork {
  /** A column's number, or the name that a reader gave it, is true of one file only. */
  private static final Pattern PLACE = Pattern.compile("(?i:col(umn)? ?)?\\d{1,3}|[A-Z]");

  private EvidenceNetwork() {}

  /**
   * The table as a network whose names are spelled as in the main one. Of the main network's
   * filters only species and RNA type apply: later papers are what evidence is for.
   */
  public static Network read(Table table, Network main, Progress progress) {
    NetworkSettings settings = settings(main.provenance());
    Associations read = Associations.read(table, settings.layout(), progress);
    Naming.of(main.vocabulary()).apply(read, progress);
    Resolver resolver =
        Resolver.of(
            !read.vocabulary.hasGenes()
                ? read.vocabulary.withGenes(List.copyOf(read.listedGenes))
                : read.vocabulary);
    for (Side side : Side.values()) {
      NameIndex index = NameIndex.of(resolver, side, main);
      Map<String, List<String>> spellings = new HashMap<>();
      read.matches(side)
          .forEach(
              (name, match) ->
                  spellings.put(
                      name,
                      Arrays.stream(index.all(name, match.id()))
                          .mapToObj(main.names(side)::get)
                          .toList()));
      spellings.values().removeIf(List::isEmpty);
      read.respell(side, spellings);
    }
    read.sources.removeIf(source -> !source.equals(table.source()));
    Network built = AssociationNetwork.assemble(List.of(read), settings, false, progress).network();
    List<String> ids = new ArrayList<>(built.termIds());
    int[] position = built.diseases().positionsIn(main.diseases());
    for (int d = 0; d < position.length; d++) {
      ids.set(d, position[d] == Names.ABSENT ? ids.get(d) : main.termIds().get(position[d]));
    }
    return new Network(
            built.links(),
            ids,
            IntStream.range(0, built.cells().size()).mapToObj(built::papers).toList(),
            built.reserved(),
            built.provenance())
        .withVocabulary(built.vocabulary());
  }

  private static NetworkSettings settings(Provenance main) {
    NetworkSettings own =
        main.settings(NetworkSettings.class).orElseGet(() -> Settings.of(NetworkSettings.class));
    Map<String, String> texts = new HashMap<>(own.layout().chosen());
    texts.remove("orientation");
    texts.values().removeIf(PLACE.asMatchPredicate());
    texts.put("species", main.latest(Network.SPECIES).orElse(own.species()));
    RnaType type = main.latest(RnaType.FACT).orElse(RnaType.LNCRNA);
    texts.put(
        "rnaType", type == RnaType.LNCRNA || type == RnaType.RNA ? own.rnaType() : type.noun());
    return Settings.of(NetworkSettings.class, texts);
  }
}
