package org.lnclink.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.lnclink.data.Names;
import org.lnclink.data.Side;

/**
 * The nodes of one side of a network, and the node of each spelling. A matrix's names come first,
 * as they are. The spellings of lists are merged by their match or else by case, and sorted, so
 * that the order of rows has no effect.
 */
final class Axis {
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> nodes = new HashMap<>();
  private final Map<String, Integer> byIdentity = new HashMap<>();
  private final Map<String, String> ids = new HashMap<>();

  Axis(Side side, List<Associations> tables, List<RowFilter.Row> rows) {
    for (Associations table : tables) {
      table.identities(side).forEach((name, match) -> ids.putIfAbsent(Names.key(name), match.id()));
    }
    tables.forEach(table -> addMatrix(table.matrixNames(side)));
    Map<String, Integer> uses = new HashMap<>();
    rows.forEach(row -> uses.merge(row.cells().name(side), 1, Integer::sum));
    Map<String, List<String>> groups = new HashMap<>();
    for (String name : uses.keySet()) {
      Integer node = byIdentity.get(identity(name));
      if (node != null) {
        nodes.putIfAbsent(name, node);
      } else {
        groups.computeIfAbsent(identity(name), key -> new ArrayList<>()).add(name);
      }
    }
    // The official symbol if the input has it, else the spelling of the most rows.
    Comparator<String> preferred =
        Comparator.<String, Boolean>comparing(
                name -> side == Side.DISEASE || !name.equals(id(name)))
            .thenComparing(name -> -uses.getOrDefault(name, 0))
            .thenComparing(Comparator.naturalOrder());
    SortedMap<String, List<String>> sorted = new TreeMap<>();
    for (List<String> group : groups.values()) {
      group.sort(preferred);
      sorted.put(Names.key(group.get(0)), group);
    }
    for (List<String> group : sorted.values()) {
      group.forEach(name -> nodes.put(name, names.size()));
      names.add(group.get(0));
    }
  }

  /** A second matrix's name joins an earlier node, but two names of one matrix never join. */
  private void addMatrix(Set<String> own) {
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

  /** What the name was matched to, or empty text. */
  String id(String name) {
    return ids.getOrDefault(Names.key(name), "");
  }

  private String identity(String name) {
    return Names.key(id(name).isEmpty() ? name : id(name));
  }

  List<String> names() {
    return names;
  }

  int node(String spelling) {
    return nodes.getOrDefault(spelling, Names.ABSENT);
  }

  /** Each spelling that was kept, with the name of its node. */
  SortedMap<String, String> spellings() {
    SortedMap<String, String> spellings = new TreeMap<>();
    nodes.forEach((spelling, node) -> spellings.put(spelling, names.get(node)));
    return spellings;
  }
}
