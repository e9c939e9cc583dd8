package org.lnclink.association;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.NameLists;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.NameShapes;
import org.lnclink.io.table.Numbers;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.InputException;

/**
 * Which column of a list of pairs holds what: by the user's choice, a known export, or its header.
 * Names are told by their shape only in a list without a header.
 */
final class PairColumns {
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?i)|(v|x|var|node|item|field)?[ _]?\\d|source|target|from|to|rows?|columns?");

  private final CellGrid grid;
  private final Layout layout;
  private final Map<Role, Integer> columns = new EnumMap<>(Role.class);
  private @Nullable KnownLayout export;
  private List<String> headers = List.of();
  private int top;

  PairColumns(CellGrid grid, Layout layout) {
    this.grid = grid;
    this.layout = layout;
    for (int r = 0; r < Math.min(grid.height() - 1, CellGrid.TITLE_ROWS) && !hasNames(); r++) {
      export = KnownLayout.withHeader(grid.row(r)).orElse(null);
      take(grid.row(r), r + 1);
    }
    if (!hasNames()) {
      findOtherHeader();
    }
    Stream.of(Role.values())
        .forEach(role -> chosen(role, true).ifPresent(column -> columns.put(role, column)));
  }

  /** Claims the columns under these headers. */
  private void take(List<String> cells, int firstRow) {
    headers = cells;
    top = firstRow;
    columns.clear();
    Stream.of(Role.values())
        .forEach(role -> chosen(role, false).ifPresent(column -> columns.put(role, column)));
    if (export != null && export.row().isEmpty()) {
      claim(Role.LNCRNA, Headers.column(cells, export.columns().subList(0, 1)));
      claim(Role.DISEASE, Headers.column(cells, export.columns().subList(1, 2)));
    }
    for (Role role : Role.values()) {
      role.columnsIn(cells)
          .filter(column -> fits(role, column))
          .forEach(column -> claim(role, column));
    }
    if (has(Role.DISEASE_ID)) {
      columns.putIfAbsent(Role.DISEASE, column(Role.DISEASE_ID));
    }
  }

  /**
   * The column that the user chose by its header, or else by its number or the name that a reader
   * gave it.
   */
  private OptionalInt chosen(Role role, boolean byPlace) {
    String chosen = role.chosen(layout);
    IntStream named =
        IntStream.of(
            chosen.matches("\\d*") ? Names.ABSENT : Headers.column(headers, List.of(chosen)));
    IntStream placed =
        IntStream.range(0, byPlace && !chosen.isEmpty() ? grid.width() : 0)
            .filter(
                c ->
                    chosen.equals("" + grid.columnNumber(c))
                        || chosen.equalsIgnoreCase(grid.column(c).name()));
    return IntStream.concat(named, placed).filter(c -> c != Names.ABSENT).findFirst();
  }

  /**
   * A header's word may mean something else, so the values must agree. A matrix has a disease
   * called cancer, a row of data says lncRNA, and a category is not always a type.
   */
  private boolean fits(Role role, int column) {
    return switch (role) {
      case LNCRNA, DISEASE ->
          grid.width() == 2
              || (share(column, Labels::isBinary) < 0.9
                  && share(column, Spellings::isRnaType) < 0.5);
      case RNA_TYPE -> share(column, Spellings::isRnaType) > 0;
      case LABEL -> share(column, text -> !Double.isNaN(Labels.parse(text))) >= 0.5;
      default -> true;
    };
  }

  /** Gives a role to a free column, unless it has one or the user wants none. */
  void claim(Role role, int column) {
    if (isFree(column) && !role.chosen(layout).equalsIgnoreCase(Layout.NONE)) {
      columns.putIfAbsent(role, column);
    }
  }

  /** The first full row is a header if it reads like one, or unlike the rows below it. */
  private void findOtherHeader() {
    int usual = grid.filled(grid.head() / 2);
    top = 0;
    while (top < grid.head() - 1 && isTitle(top, usual)) {
      top++;
    }
    List<String> row = grid.row(top++);
    headers = row;
    boolean named =
        Stream.of(Role.LNCRNA, Role.DISEASE)
            .anyMatch(role -> role.isIn(row) || chosen(role, false).isPresent());
    boolean symbols =
        row.stream().anyMatch(text -> text.matches(".*\\d.*|(?!.*RNA|PMID)[A-Z-]{3,6}"));
    boolean generic =
        row.stream().allMatch(NO_NAME.asMatchPredicate()) && share(0, Numbers::isNumber) < 0.9;
    boolean plain =
        grid.height() - top > 2 && row.stream().allMatch(cell -> NameShapes.lean(cell) == 0);
    boolean unlike = false;
    for (int c = 0; c < grid.width(); c++) {
      boolean word = !CellGrid.isMissing(row.get(c)) && !Numbers.isNumber(row.get(c));
      unlike |= (word && share(c, Numbers::isNumber) > 0.9) || (plain && lean(c) < -0.98);
    }
    if ((named && !symbols) || generic || unlike) {
      take(generic ? List.of() : row, top);
    } else {
      export = KnownLayout.withoutHeader(grid).orElse(null);
      take(export == null ? List.of() : export.columns(), top - 1);
    }
  }

  private boolean isTitle(int row, int usual) {
    String first = grid.text(row, 0);
    return (grid.filled(row) < Math.min(usual, 2) && !Role.DISEASE.isIn(grid.row(row)))
        || (grid.filled(row) == 2 && usual > 2 && !first.isEmpty() && NameShapes.lean(first) >= 0)
        || first.endsWith(":")
        || (grid.isCommentedOut(row) && !Role.LNCRNA.isIn(grid.row(row)));
  }

  /** Whether a header or the user shows that this is no matrix. */
  boolean isDeclared() {
    return hasNames() || (has(Role.PUBMED) && (has(Role.LNCRNA) || has(Role.DISEASE)));
  }

  private boolean hasNames() {
    return has(Role.LNCRNA) && has(Role.DISEASE);
  }

  /** Settles the roles that are left, or asks. */
  void resolve(Associations into) {
    for (int c = 0; c < grid.width(); c++) {
      boolean unnamed = header(c).isEmpty() && grid.width() > 2;
      if (share(c, Spellings::isSpecies) > 0.8) {
        claim(Role.SPECIES, c);
      } else if (share(c, Spellings::isRnaType) > 0.8
          && !header(c).matches(".*(target|partner|interact).*")) {
        claim(Role.RNA_TYPE, c);
      } else if (unnamed && share(c, text -> text.matches("\\d{7,8}")) > 0.9) {
        claim(Role.PUBMED, c);
      } else if (unnamed && share(c, text -> text.matches("(19|20)\\d\\d")) > 0.9) {
        claim(Role.YEAR, c);
      }
    }
    if (!hasNames()) {
      findNames(into);
    }
    if (column(Role.LNCRNA) == column(Role.DISEASE)) {
      throw InputException.of(
          "%s: the lncRNA column and the disease column are the same.", into.name);
    }
    for (Role role : Role.values()) {
      String choice = role.chosen(layout);
      if (!choice.matches("(?i)|" + Layout.NONE) && chosen(role, true).isEmpty()) {
        into.unmetColumns.add(choice);
      }
    }
  }

  /** Takes the names from the columns of text that are left, if those leave no doubt. */
  private void findNames(Associations into) {
    boolean numbered = NameLists.areNumberedPairs(grid);
    List<Integer> free = new ArrayList<>();
    for (int c = 0; c < grid.width(); c++) {
      boolean words = share(c, text -> Double.isNaN(Labels.parse(text))) > 0.5;
      if (isFree(c) && (words || grid.width() == 2 || (numbered && c < 2))) {
        free.add(c);
      }
    }
    if (headers.isEmpty() && free.size() > 2) {
      free.removeIf(c -> Math.abs(lean(c)) < 0.4 || share(c, text -> text.length() > 80) > 0.2);
    }
    if (!has(Role.LNCRNA) && !has(Role.DISEASE) && free.size() == 2) {
      Orientation orientation =
          layout.orientation() != Orientation.AUTO
              ? layout.orientation()
              : NameShapes.orientation(
                  grid.sample(free.get(0), top), grid.sample(free.get(1), top));
      claim(Role.LNCRNA, free.remove(orientation == Orientation.DISEASES_IN_ROWS ? 1 : 0));
      into.warnings.add(
          String.format(
              "%s: no header is recognised; the first pair is \"%s\", with the lncRNA in column %d (%s).",
              into.name,
              Headers.preview(grid.row(Math.min(top, grid.height() - 1))),
              grid.columnNumber(column(Role.LNCRNA)),
              layout.key("lncrnaColumn")));
    } else if (free.size() == 1
        && lean(free.get(0)) * (has(Role.LNCRNA) ? 1 : -1) < (grid.width() == 2 ? -0.4 : 0.4)) {
      free.clear();
    }
    Role lacking = has(Role.LNCRNA) ? Role.DISEASE : Role.LNCRNA;
    if (free.size() == 1 && (has(Role.LNCRNA) || has(Role.DISEASE))) {
      claim(lacking, free.get(0));
    }
    if (!hasNames() || (!numbered && !areTwoKinds())) {
      int row = headers.isEmpty() ? Math.min(top, grid.height() - 1) : top - 1;
      throw InputException.of(
          "%s: no %s column is recognised in \"%s\"%s. Choose it with %s.",
          grid.place(row),
          lacking == Role.DISEASE ? "disease" : "lncRNA",
          Headers.preview(grid.row(row)),
          hasNames() ? ", which is no RNA beside a disease" : "",
          layout.key(lacking == Role.DISEASE ? "diseaseColumn" : "lncrnaColumn"));
    }
  }

  /** Not so in a list of both directions, of an RNA's partners, or of numbered names. */
  private boolean areTwoKinds() {
    Set<String> rnas = Set.copyOf(grid.cells(column(Role.LNCRNA), top));
    Predicate<String> isRna = text -> rnas.contains(text) || Spellings.isRnaName(text);
    return share(column(Role.DISEASE), isRna) < 0.1 && !NameShapes.areRunning(grid.cells(0, top));
  }

  double share(int column, Predicate<String> test) {
    return grid.share(column, top, test);
  }

  private double lean(int column) {
    return NameShapes.lean(grid.sample(column, top));
  }

  /** The first row below the header. */
  int top() {
    return top;
  }

  @Nullable KnownLayout export() {
    return export;
  }

  boolean has(Role role) {
    return columns.containsKey(role);
  }

  boolean isFree(int column) {
    return !columns.containsValue(column);
  }

  int column(Role role) {
    return columns.getOrDefault(role, Names.ABSENT);
  }

  /** The letters and digits of a column's header, or empty text. */
  String header(int column) {
    return column < headers.size() ? Headers.key(headers.get(column)) : "";
  }

  /** A column's header, or else its number. */
  String title(int column) {
    return header(column).isEmpty()
        ? Integer.toString(grid.columnNumber(column))
        : headers.get(column);
  }
}
