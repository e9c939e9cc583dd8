package org.lnclink.association;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.NameShapes;
import org.lnclink.names.Match;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Resolver;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * The nodes of one side of a network, and the node of each spelling. A matrix's names come first,
 * and stay apart. The spellings of lists are merged where they are surely one. Both are sorted, so
 * that the order of rows and columns has no effect.
 */
final class Axis {
  /** The first year in which a spelling is used, and its rows in that year. */
  private record Use(int year, int rows) {
    Use and(Use other) {
      return year == other.year
          ? new Use(year, rows + other.rows)
          : year < other.year ? this : other;
    }
  }

  private final Side side;
  private final Resolver resolver;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> nodes = new HashMap<>();
  private final Map<String, Integer> byIdentity = new HashMap<>();
  private final Map<String, Match> matches = new HashMap<>();
  private final Map<Integer, Integer> firstYears = new HashMap<>();

  Axis(
      Side side,
      Resolver resolver,
      List<Associations> tables,
      List<RowFilter.Row> rows,
      Progress progress) {
    this.side = side;
    this.resolver = resolver;
    for (Associations table : tables) {
      table
          .matches(side)
          .forEach(
              (name, match) -> matches.merge(Names.key(name), match, (a, b) -> a.found() ? a : b));
    }

    tables.forEach(
        table -> addMatrix(table.matrixNames(side).stream().sorted(Names.ORDER).toList()));
    Map<String, Use> uses = new HashMap<>();
    for (RowFilter.Row row : rows) {
      progress.check();
      uses.merge(row.cells().name(side), new Use(row.year(), 1), Use::and);
    }
    Map<String, List<Map.Entry<String, Use>>> groups = new HashMap<>();
    for (Map.Entry<String, Use> use : uses.entrySet()) {
      String identity = identity(use.getKey());
      Integer node = byIdentity.get(identity);
      if (node != null) {
        nodes.putIfAbsent(use.getKey(), node);
      } else {
        groups.computeIfAbsent(identity, key -> new ArrayList<>()).add(use);
      }
    }
    addGroups(groups.values().stream().toList());
    uses.forEach((name, use) -> firstYears.merge(nodes.get(name), use.year(), Math::min));
  }

  /**
   * A node takes its earliest spelling, so that a split by time owes nothing to later rows. Among
   * those it takes the official symbol, or else the spelling of the most rows.
   */
  private void addGroups(List<List<Map.Entry<String, Use>>> groups) {
    Comparator<Map.Entry<String, Use>> preferred =
        Comparator.<Map.Entry<String, Use>>comparingInt(use -> use.getValue().year())
            .thenComparing(use -> !isTarget(use.getKey()))
            .thenComparing(use -> -use.getValue().rows())
            .thenComparing(Map.Entry::getKey);
    SortedMap<String, List<Map.Entry<String, Use>>> sorted = new TreeMap<>();
    for (List<Map.Entry<String, Use>> group : groups) {
      group.sort(preferred);
      sorted.put(Names.key(group.get(0).getKey()), group);
    }
    for (List<Map.Entry<String, Use>> group : sorted.values()) {
      group.forEach(use -> nodes.put(use.getKey(), names.size()));
      String name = group.get(0).getKey();
      boolean restored = side == Side.LNCRNA && !id(name).isEmpty() && NameShapes.isDate(name);
      names.add(restored ? id(name) : name);
    }
  }

  /** Whether the others of its group were matched to this very spelling. */
  private boolean isTarget(String name) {
    return id(name).isEmpty() || (side == Side.LNCRNA && id(name).equals(name));
  }

  /** A second matrix's name joins an earlier node, but two names of one matrix never join. */
  private void addMatrix(List<String> own) {
    Set<Integer> taken = new HashSet<>();
    own.stream().filter(nodes::containsKey).map(nodes::get).forEach(taken::add);
    for (String name : own) {
      if (!nodes.containsKey(name)) {
        Integer node = byIdentity.get(identity(name));
        if (node == null || taken.contains(node)) {
          node = names.size();
          names.add(name);
        }
        taken.add(node);
        nodes.put(name, node);
        byIdentity.putIfAbsent(identity(name), node);
      }
    }
  }

  Match match(String name) {
    return matches.getOrDefault(Names.key(name), Match.NONE);
  }

  /** What the name was matched to, or empty text. */
  String id(String name) {
    return match(name).id();
  }

  private String identity(String name) {
    return resolver.identity(side, name, id(name));
  }

  List<String> names() {
    return names;
  }

  int node(RowFilter.Row row) {
    return nodes.getOrDefault(row.cells().name(side), Names.ABSENT);
  }

  /** Whether no row of the same node has an earlier year. */
  boolean isEarliest(RowFilter.Row row) {
    return row.year() <= firstYears.getOrDefault(node(row), Integer.MAX_VALUE);
  }

  /** The nodes that are surely or probably this name, with their twins. */
  BitSet find(String name, NameIndex index) {
    int[] own = index.find(name);
    own = own.length > 0 ? own : index.findProbable(name);
    if (own.length == 0) {
      throw InputException.of(
          "The network has no %s \"%s\" (network.withoutLinksOf).", side.noun(), name.strip());
    }
    int[][] twins = index.twinGroups();
    BitSet found = new BitSet();
    Arrays.stream(own).flatMap(node -> Arrays.stream(twins[node])).forEach(found::set);
    return found;
  }

  /** The matches that the tables gave, and that the names alone do not. */
  Stream<Vocabulary.Decision> learned() {
    return nodes.keySet().stream()
        .sorted()
        .filter(name -> !id(name).isEmpty() && !resolver.match(side, name).found())
        .map(name -> new Vocabulary.Decision(side, name, id(name)));
  }

  /** Lists each spelling that was kept. */
  void list(NameTable table, List<RowFilter.Row> rows) {
    table.add(
        side,
        nodes.keySet().stream().collect(Collectors.toMap(name -> name, this::match)),
        name -> names.get(nodes.getOrDefault(name, 0)),
        rows.stream().map(RowFilter.Row::cells).toList());
  }
}
