package org.lnclink.association;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.NameShapes;
import org.lnclink.names.Match;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Lists each name with its match, or with what it might have meant. */
public final class NameTable {
  static final List<Table.Column> COLUMNS =
      Stream.of("kind", "name", "id", "label", "how", "suggestions", "same_as")
          .map(Table.Column::text)
          .toList();

  private static final int SUGGESTIONS = 3;

  private final Resolver resolver;
  private final List<String> unusedOverrides;
  private final Map<Side, SortedMap<String, Match>> sides = new EnumMap<>(Side.class);

  NameTable(Vocabulary vocabulary, List<Associations> tables) {
    resolver = Resolver.of(vocabulary);
    Set<String> keys = new HashSet<>();
    for (Side side : vocabulary.overrides().isEmpty() ? new Side[0] : Side.values()) {
      tables.forEach(table -> table.names(side).forEach(name -> keys.add(Names.key(name))));
    }
    unusedOverrides =
        vocabulary.overrides().stream()
            .map(Vocabulary.Decision::name)
            .distinct()
            .filter(name -> !keys.contains(Names.key(name)))
            .toList();
  }

  /** Takes one spelling of each name: the network's own where it has one. */
  void add(Side side, Map<String, Match> matches, UnaryOperator<String> node) {
    Map<String, String> spellings = new HashMap<>();
    for (String name : new TreeSet<>(matches.keySet())) {
      spellings.merge(Names.key(name), name, (a, b) -> node.apply(b).equals(b) ? b : a);
    }
    SortedMap<String, Match> distinct = new TreeMap<>(Comparator.comparing(Names::key));
    spellings.values().forEach(name -> distinct.put(name, matches.getOrDefault(name, Match.NONE)));
    sides.put(side, distinct);
  }

  /** One row for each name. Suggestions take a moment to find. */
  public Table table(Progress progress) {
    Table.Builder table = Table.builder(COLUMNS);
    sides.forEach((side, matches) -> rows(table, side, matches, progress));
    return table.build();
  }

  private void rows(Table.Builder table, Side side, Map<String, Match> matches, Progress progress) {
    Names names = Names.of(matches.keySet());
    int[] twins = NameIndex.of(resolver, side, names).twins();
    Map<Integer, List<String>> alike =
        names.list().stream().collect(Collectors.groupingBy(name -> twins[names.indexOf(name)]));
    UnaryOperator<String> identity =
        name ->
            Names.key(
                StringUtils.defaultIfEmpty(matches.getOrDefault(name, Match.NONE).id(), name));
    Map<String, List<String>> same = names.list().stream().collect(Collectors.groupingBy(identity));
    boolean numbered = NameShapes.areNumbered(matches.keySet());
    matches.forEach(
        (name, match) -> {
          progress.check();
          List<String> suggestions = new ArrayList<>(match.candidates());
          String how = match.how().text();
          if (match.equals(Match.NONE) && !numbered && NameShapes.isDate(name)) {
            how = "turned into a date";
          } else if (match.equals(Match.NONE)) {
            Stream.concat(
                    resolver.suggest(side, name).stream(),
                    alike.getOrDefault(twins[names.indexOf(name)], List.of()).stream())
                .filter(other -> !other.equals(name))
                .distinct()
                .limit(SUGGESTIONS)
                .forEach(suggestions::add);
          }
          table.row(
              side.column(),
              name,
              match.id(),
              match.label(),
              how,
              String.join(" | ", suggestions),
              same.getOrDefault(identity.apply(name), List.of()).stream()
                  .filter(other -> !other.equals(name))
                  .collect(Collectors.joining(" | ")));
        });
  }

  /** Counts the matches, and says how many names are left without one. */
  void summarise(Provenance.Builder made) {
    sides.forEach(
        (side, matches) -> {
          if (resolver.covers(side)) {
            summarise(side, matches, made);
          }
        });
    if (!unusedOverrides.isEmpty()) {
      made.warn(
          Words.format(
              "Overrides of names that the associations lack: %d, such as \"%s\".",
              unusedOverrides.size(), unusedOverrides.get(0)));
    }
  }

  private static void summarise(Side side, Map<String, Match> matches, Provenance.Builder made) {
    long found = matches.values().stream().filter(Match::found).count();
    long ambiguous =
        matches.values().stream().filter(match -> match.how() == Match.How.AMBIGUOUS).count();
    made.fact(side.column() + "_names", matches.size())
        .fact(side.column() + "_names_matched", found)
        .fact(side.column() + "_names_ambiguous", ambiguous);
    // Most lncRNAs of a database have no official symbol, so only the ambiguous ones are news.
    if (side == Side.DISEASE ? found < matches.size() : ambiguous > 0 || found == 0) {
      made.warn(
          Words.format(
              "The %s has no match for %,d of %,d %s names%s. They are kept as they are, and the table of names gives suggestions.",
              side == Side.DISEASE ? "ontology" : "alias table",
              matches.size() - found,
              matches.size(),
              side.noun(),
              ambiguous == 0 ? "" : " (" + ambiguous + " ambiguous)"));
    }
  }
}
