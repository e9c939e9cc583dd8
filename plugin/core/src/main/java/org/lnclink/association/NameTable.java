package org.lnclink.association;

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
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.NameShapes;
import org.lnclink.names.Match;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/** Lists each name with its match, or with what it might have meant. */
public final class NameTable {
  static final List<Table.Column> COLUMNS =
      Stream.of(
              "kind",
              "name",
              "id",
              "label",
              "how",
              "suggestions",
              "same_as",
              "links",
              "parent",
              "probable_twins")
          .map(name -> name.equals("links") ? Table.Column.integer(name) : Table.Column.text(name))
          .toList();

  private static final int SUGGESTIONS = 3;

  private static final int NAMED = 5;

  private final Map<Side, Map<String, Integer>> links = new EnumMap<>(Side.class);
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
  void add(
      Side side, Map<String, Match> matches, UnaryOperator<String> node, List<Association> rows) {
    Map<String, Integer> counts = links.computeIfAbsent(side, key -> new HashMap<>());
    rows.stream()
        .map(row -> List.of(Names.key(row.name(side)), Names.key(row.name(side.other()))))
        .distinct()
        .forEach(pair -> counts.merge(pair.get(0), 1, Integer::sum));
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
        name -> resolver.identity(side, name, matches.getOrDefault(name, Match.NONE).id());
    Map<String, List<String>> same = names.list().stream().collect(Collectors.groupingBy(identity));
    boolean numbered = NameShapes.areNumbered(matches.keySet());
    matches.forEach(
        (name, match) -> {
          progress.check();
          boolean date = match.equals(Match.NONE) && !numbered && NameShapes.isDate(name);
          List<String> merged = same.getOrDefault(identity.apply(name), List.of());
          List<String> probable = alike.getOrDefault(twins[names.indexOf(name)], List.of());
          Stream<String> suggestions =
              match.equals(Match.NONE) && !date
                  ? Stream.concat(resolver.suggest(side, name).stream(), probable.stream())
                      .filter(other -> !other.equals(name))
                      .distinct()
                      .limit(SUGGESTIONS)
                  : match.candidates().stream();
          table.row(
              side.column(),
              name,
              match.id(),
              match.label(),
              date ? "turned into a date" : match.how().text(),
              joined(suggestions),
              joined(merged.stream().filter(other -> !other.equals(name))),
              links(side, name),
              joined(parents(side, name, match).stream().map(Resolver::describe)),
              joined(probable.stream().filter(other -> !merged.contains(other))));
        });
  }

  private static String joined(Stream<String> names) {
    return names.collect(Collectors.joining(" | "));
  }

  /** The links under this very spelling. */
  private int links(Side side, String name) {
    return links.getOrDefault(side, Map.of()).getOrDefault(Names.key(name), 0);
  }

  private List<Ontology.Term> parents(Side side, String name, Match match) {
    return side == Side.LNCRNA || !match.label().isEmpty() ? List.of() : resolver.parents(name);
  }

  /** Counts the matches, and names those without one that matter most. */
  void summarise(Provenance.Builder made) {
    sides.forEach(
        (side, matches) -> {
          if (resolver.covers(side)) {
            summarise(side, matches, made);
          }
        });
    if (!unusedOverrides.isEmpty()) {
      made.warn(
          Severity.NOTE,
          Words.format(
              "Overrides of names that the associations lack: %d, such as \"%s\".",
              unusedOverrides.size(), unusedOverrides.get(0)));
    }
  }

  private void summarise(Side side, Map<String, Match> matches, Provenance.Builder made) {
    List<String> unmatched = those(matches, (name, match) -> !match.found());
    List<String> ambiguous = those(matches, (name, match) -> match.how() == Match.How.AMBIGUOUS);
    made.fact(side.column() + "_names", matches.size())
        .fact(side.column() + "_names_matched", matches.size() - unmatched.size())
        .fact(side.column() + "_names_ambiguous", ambiguous.size());
    if (side == Side.LNCRNA) {
      // Most lncRNAs of a database have no official symbol, so only the ambiguous ones are news.
      if (unmatched.size() == matches.size()) {
        made.warn(
            Severity.SERIOUS,
            "No name is among the gene names, not even " + mostLinked(side, unmatched) + ".");
      } else if (!ambiguous.isEmpty()) {
        made.warn(
            Words.format(
                "Names that stand for several genes are kept as they are: %s. Decide them with overrides.",
                mostLinked(side, ambiguous)));
      }
      return;
    }
    List<String> lost =
        those(matches, (name, match) -> !match.found() && parents(side, name, match).isEmpty());
    int all = matches.keySet().stream().mapToInt(name -> links(side, name)).sum();
    double share =
        lost.stream().mapToInt(name -> links(side, name)).sum() / (double) Math.max(1, all);
    made.fact("disease_names_under_a_parent", unmatched.size() - lost.size())
        .fact("links_with_a_term_or_parent", Words.format("%.1f%%", 100 * (1 - share)));
    if (!lost.isEmpty()) {
      made.warn(
          Words.format(
              "The ontology has no term or parent for %,d of %,d disease names, which hold %s of the links: %s. They are kept as they are, and the table of names gives suggestions.",
              lost.size(), matches.size(), Words.percent(share), mostLinked(side, lost)));
    }
  }

  private static List<String> those(Map<String, Match> matches, BiPredicate<String, Match> test) {
    return matches.entrySet().stream()
        .filter(one -> test.test(one.getKey(), one.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private String mostLinked(Side side, List<String> names) {
    return names.stream()
            .sorted(Comparator.comparingInt(name -> -links(side, name)))
            .limit(NAMED)
            .map(name -> Words.format("\"%s\" (%s)", name, Words.count(links(side, name), "link")))
            .collect(Collectors.joining(", "))
        + (names.size() > NAMED ? Words.format(" and %,d more", names.size() - NAMED) : "");
  }
}
