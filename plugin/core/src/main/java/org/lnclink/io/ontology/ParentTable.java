package org.lnclink.io.ontology;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.TermIds;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** A table with one row for each term and parent. */
final class ParentTable {
  private static final List<String> CHILD =
      List.of("child id", "child", "do id", "term id", "id", "term", "disease id", "disease");
  private static final List<String> PARENT =
      List.of("parent id", "parent", "parents", "is a", "parent term", "parent disease");
  private static final List<String> LABEL =
      List.of("label", "name", "child label", "child name", "term name", "disease name", "term");

  private ParentTable() {}

  /** The headers that the default settings take, under the settings' keys. */
  static Map<String, String> recognised(CellGrid grid) {
    int top = Headers.row(grid, row -> Headers.has(row, CHILD) && Headers.has(row, PARENT));
    return top == Names.ABSENT
        ? Map.of()
        : Map.of(
            "childColumn",
            grid.text(top, Headers.column(grid.row(top), CHILD)),
            "parentColumn",
            grid.text(top, Headers.column(grid.row(top), PARENT)));
  }

  static void read(CellGrid grid, OntologySettings settings, Terms terms, Progress progress) {
    List<String> children =
        settings.childColumn().isBlank() ? CHILD : List.of(settings.childColumn());
    List<String> parents =
        settings.parentColumn().isBlank() ? PARENT : List.of(settings.parentColumn());
    int top = Headers.row(grid, row -> Headers.has(row, children) && Headers.has(row, parents));
    // Without a header in the file, a chosen column has the name that the reader gave it.
    List<String> header =
        top != Names.ABSENT
            ? grid.row(top)
            : IntStream.range(0, grid.width()).mapToObj(c -> grid.column(c).name()).toList();
    int child = Headers.column(header, children);
    int parent = Headers.column(header, parents);
    if (child == Names.ABSENT || parent == Names.ABSENT) {
      requireHierarchy(grid, settings);
      child = 0;
      parent = 1;
    }
    int label = top == Names.ABSENT ? Names.ABSENT : Headers.column(header, LABEL);
    int formerIds = Headers.column(header, List.of("former ids"));
    int synonyms = Headers.column(header, List.of("synonyms"));
    int crossReferences = Headers.column(header, List.of("cross references"));
    int related = Headers.column(header, List.of("related"));
    Set<String> named = new HashSet<>();
    for (int r = top + 1; r < grid.height(); r++) {
      progress.check();
      List<String> above = items(grid, r, parent).stream().map(TermIds::compact).toList();
      if (CellGrid.isMissing(grid.text(r, child))) {
        if (above.isEmpty()) {
          continue;
        }
        throw InputException.of("%s: the child is missing.", grid.place(r, child));
      }
      Terms.Draft term = terms.get(TermIds.compact(grid.text(r, child)));
      term.parents.addAll(above);
      above.forEach(terms::get);
      if (label != Names.ABSENT && !grid.text(r, label).isEmpty()) {
        term.label = grid.text(r, label);
      }
      if (named.add(term.id)) {
        term.formerIds.addAll(items(grid, r, formerIds));
        term.synonyms.addAll(items(grid, r, synonyms));
        term.equivalents.addAll(items(grid, r, crossReferences));
        term.related.addAll(items(grid, r, related));
      }
    }
  }

  /** Two columns without a header are a hierarchy only if some parent is a child too. */
  private static void requireHierarchy(CellGrid grid, OntologySettings settings) {
    Set<String> children = new HashSet<>();
    IntStream.range(0, grid.height()).forEach(r -> children.add(grid.text(r, 0)));
    if (grid.width() != 2
        || !(settings.childColumn() + settings.parentColumn()).isBlank()
        || IntStream.range(0, grid.height()).noneMatch(r -> children.contains(grid.text(r, 1)))) {
      throw InputException.of(
          "%s: this is not an OBO file, MeSH trees, or a table with the columns \"%s\" and \"%s\""
              + " (ontology.childColumn, ontology.parentColumn). It starts: %s.",
          grid.table().name(),
          settings.childColumn().isBlank() ? "child" : settings.childColumn(),
          settings.parentColumn().isBlank() ? "parent" : settings.parentColumn(),
          Headers.preview(grid.row(0)));
    }
  }

  private static List<String> items(CellGrid grid, int row, int column) {
    return column == Names.ABSENT
        ? List.of()
        : Arrays.stream(grid.text(row, column).split(Pattern.quote(ToTable.BETWEEN)))
            .map(String::strip)
            .filter(item -> !CellGrid.isMissing(item))
            .toList();
  }
}
