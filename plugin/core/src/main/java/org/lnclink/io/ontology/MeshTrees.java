package org.lnclink.io.ontology;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * Lines of {@code heading;tree number}. The heading is the term's id, for tree numbers move to
 * other headings between releases; they find the term as its former ids.
 */
final class MeshTrees {
  static final Pattern TREE_NUMBER = Pattern.compile("[A-Z]\\d\\d(\\.\\d+)*");

  private MeshTrees() {}

  static boolean recognises(List<String> lines) {
    List<String> start = lines.stream().filter(line -> !line.isBlank()).limit(100).toList();
    return CellGrid.share(start, line -> split(line).length == 2) > 0.5
        && start.stream().anyMatch(line -> line.indexOf('.') > 0);
  }

  /** The heading and the tree number, or nothing. */
  private static String[] split(String line) {
    int at = Math.max(line.lastIndexOf(';'), line.lastIndexOf('\t'));
    if (at <= 0) {
      return new String[0];
    }
    String heading = unquoted(line.substring(0, at));
    String number = unquoted(line.substring(at + 1));
    return !heading.isEmpty()
            && TREE_NUMBER.matcher(number).matches()
            && !TREE_NUMBER.matcher(heading).matches()
        ? new String[] {heading, number}
        : new String[0];
  }

  private static String unquoted(String cell) {
    return Names.clean(cell.replace("\"", ""));
  }

  static void read(String source, List<String> lines, Terms terms, Progress progress) {
    Map<String, String> headings = new LinkedHashMap<>();
    for (int n = 0; n < lines.size(); n++) {
      progress.check();
      String[] parts = split(lines.get(n));
      if (parts.length == 2) {
        String earlier = headings.put(parts[1], parts[0]);
        if (earlier != null && !earlier.equals(parts[0])) {
          throw InputException.of(
              "%s, line %d: %s is already the tree number of \"%s\".",
              source, n + 1, parts[1], earlier);
        }
      } else if (!headings.isEmpty() && !lines.get(n).replace(";", "").isBlank()) {
        throw InputException.of(
            "%s, line %d: it is not a heading, a semicolon and a tree number.", source, n + 1);
      }
    }
    headings.values().forEach(heading -> terms.get(heading).label = heading);
    order(headings, terms);
  }

  /**
   * @param headings the id of the term that has each tree number
   */
  static void order(Map<String, String> headings, Terms terms) {
    headings.forEach((number, id) -> add(terms.get(id), number, headings));
  }

  private static void add(Terms.Draft term, String number, Map<String, String> headings) {
    term.formerIds.add(number);
    List<String> path = new ArrayList<>();
    for (int dot = number.lastIndexOf('.'); dot > 0; dot = number.lastIndexOf('.', dot - 1)) {
      String ancestor = headings.get(number.substring(0, dot));
      if (ancestor != null) {
        path.add(ancestor);
      }
    }
    term.lineage.add(path);
    if (!path.isEmpty() && !path.get(0).equals(term.id)) {
      term.parents.add(path.get(0));
    }
  }
}
