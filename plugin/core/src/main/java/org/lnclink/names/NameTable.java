package org.lnclink.names;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.NameShapes;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Lists each name with its match, or with what it might have meant. */
final class NameTable {
  static final List<Table.Column> COLUMNS =
      Stream.of("kind", "name", "id", "label", "how", "suggestions", "same_as")
          .map(Table.Column::text)
          .toList();

  private NameTable() {}

  /** One spelling of each name, and the network's own where it has one, in alphabetical order. */
  static SortedMap<String, Match> distinct(Map<String, Match> matches, UnaryOperator<String> node) {
    SortedMap<String, Match> distinct = new TreeMap<>(Comparator.comparing(Names::key));
    Map<String, String> spellings = new TreeMap<>();
    for (String name : new TreeMap<>(matches).keySet()) {
      spellings.merge(Names.key(name), name, (a, b) -> node.apply(b).equals(b) ? b : a);
    }
    matches.forEach(
        (name, match) -> {
          if (name.equals(spellings.get(Names.key(name)))) {
            distinct.put(name, match);
          }
        });
    return distinct;
  }

  static void add(
      Table.Builder table,
      Side side,
      Map<String, Match> matches,
      Lexicon lexicon,
      Progress progress) {
    Index<String> sameId = new Index<>(Names::key);
    Index<String> alike = new Index<>(side == Side.LNCRNA ? GeneSymbols::outline : WordForms::key);
    matches.forEach(
        (name, match) -> {
          sameId.add(match.found() ? match.id() : name, name);
          alike.add(name, name);
        });
    boolean numbered = NameShapes.areNumbered(matches.keySet());
    matches.forEach(
        (name, match) -> {
          progress.check();
          List<String> suggestions = new ArrayList<>(match.candidates());
          String how = match.how();
          if (match.equals(Match.NONE) && !numbered && NameShapes.isDate(name)) {
            how = "turned into a date";
          } else if (match.equals(Match.NONE)) {
            Stream.concat(lexicon.suggest(side, name).stream(), alike.get(name).stream())
                .filter(other -> !other.equals(name))
                .distinct()
                .limit(Suggester.MOST)
                .forEach(suggestions::add);
          }
          table.row(
              side.column(),
              name,
              match.id(),
              match.label(),
              how,
              String.join(" | ", suggestions),
              sameId.get(match.found() ? match.id() : name).stream()
                  .filter(other -> !other.equals(name))
                  .collect(Collectors.joining(" | ")));
        });
  }

  /** Counts the matches, and says how many names are left without one. */
  static void summarise(Side side, Map<String, Match> matches, Provenance.Builder made) {
    long found = matches.values().stream().filter(Match::found).count();
    long ambiguous = matches.values().stream().filter(Match::isAmbiguous).count();
    made.fact(side.column() + "_names", matches.size())
        .fact(side.column() + "_names_matched", found)
        .fact(side.column() + "_names_ambiguous", ambiguous);
    // Most lncRNAs of a database have no official symbol, so only the ambiguous ones are news.
    if (side == Side.DISEASE ? found < matches.size() : ambiguous > 0 || found == 0) {
      made.warn(
          String.format(
              Locale.ROOT,
              "The %s has no match for %,d of %,d %s names%s. They are kept as they are, and the"
                  + " table of names gives suggestions.",
              side == Side.DISEASE ? "ontology" : "alias table",
              matches.size() - found,
              matches.size(),
              side.noun(),
              ambiguous == 0 ? "" : " (" + ambiguous + " ambiguous)"));
    }
  }

  static void warnOfUnused(List<String> overrides, Provenance.Builder made) {
    if (!overrides.isEmpty()) {
      made.warn(
          String.format(
              Locale.ROOT,
              "Overrides of names that the associations lack: %d, such as \"%s\".",
              overrides.size(),
              overrides.get(0)));
    }
  }
}
