package org.lnclink.association;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.Paper;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.NameShapes;
import org.lnclink.io.table.Numbers;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.InputException;

/** Which column of a list of pairs holds what: by the user's choice, its header, or its values. */
final class PairColumns {
  private static final Pattern ANY_HEADER =
      Pattern.compile(
          "(?i)|(v|x|var|node|item|field)?[ _]?\\d|source|target|from|to|rows?|columns?");

  private static final Pattern LIKE_A_LABEL =
      Pattern.compile(
          "(?i)label|truth|true|assoc|link|known|target|positive|status|value|edge|relat");

  private final CellGrid grid;
  private final Layout layout;
  private final Map<Role, Integer> columns = new EnumMap<>(Role.class);
  private final List<String> warnings = new ArrayList<>();
  private final List<String> unmet = new ArrayList<>();
  private int header;
  private int top;

  PairColumns(CellGrid grid, Layout layout) {
    this.grid = grid;
    this.layout = layout;
    header = Headers.row(grid, row -> namesIn(row) == 2);
    top = header + 1;
  }

  /** Whether a header or the user names the two columns, so that this is no matrix. */
  boolean isDeclared() {
    if (header == Names.ABSENT) {
      Predicate<List<String>> cites =
          row -> namesIn(row) == 1 && Headers.has(row, Role.PUBMED.headers());
      return Headers.row(grid, cites) != Names.ABSENT
          || (chosenByPlace(Role.LNCRNA) != Names.ABSENT
              && chosenByPlace(Role.DISEASE) != Names.ABSENT);
    }
    // A matrix with "lncrna" in its corner may have a disease that is called "cancer".
    List<String> row = grid.row(header);
    return List.of(Role.LNCRNA, Role.DISEASE).stream()
        .map(role -> grid.sample(nameColumn(row, role), top))
        .noneMatch(values -> row.size() > 2 && CellGrid.share(values, PairColumns::isBinary) > 0.9);
  }

  private int namesIn(List<String> row) {
    int lncrna = nameColumn(row, Role.LNCRNA);
    int disease = nameColumn(row, Role.DISEASE);
    return (lncrna == Names.ABSENT ? 0 : 1)
        + (disease == Names.ABSENT || disease == lncrna ? 0 : 1);
  }

  private int nameColumn(List<String> row, Role role) {
    List<String> spellings = new ArrayList<>(role.headers());
    if (!role.chosen(layout).isEmpty()) {
      spellings.add(0, role.chosen(layout));
    }
    if (role == Role.DISEASE) {
      spellings.addAll(Role.DISEASE_ID.headers());
    }
    return Headers.column(row, spellings);
  }

  /** Settles every role. */
  void resolve() {
    if (header == Names.ABSENT) {
      findOtherHeader();
    }
    List<String> cells = header == Names.ABSENT ? List.of() : grid.row(header);
    for (Role role : Role.values()) {
      String chosen = role.chosen(layout);
      int column = chosen.isEmpty() ? Names.ABSENT : Headers.column(cells, List.of(chosen));
      column = column == Names.ABSENT ? chosenByPlace(role) : column;
      if (column != Names.ABSENT) {
        columns.put(role, column);
      }
    }
    List<Role> chosen = List.copyOf(columns.keySet());
    for (Role role : Role.values()) {
      role.headers().stream()
          .map(spelling -> Headers.column(cells, List.of(spelling)))
          .filter(column -> column != Names.ABSENT && fits(role, column))
          .forEach(column -> claim(role, column));
    }
    if (has(Role.DISEASE_ID)) {
      columns.putIfAbsent(Role.DISEASE, column(Role.DISEASE_ID));
    }
    claimByValues();
    findNames();
    if (column(Role.LNCRNA) == column(Role.DISEASE)) {
      throw InputException.of(
          "%s: the lncRNA column and the disease column are the same.", grid.table().name());
    }
    for (Role role : Role.values()) {
      String choice = role.chosen(layout);
      if (!choice.isEmpty() && !choice.equalsIgnoreCase(Layout.NONE) && !chosen.contains(role)) {
        unmet.add(choice);
      }
    }
  }

  /** The columns that the user chose and this table lacks. */
  List<String> unmet() {
    return unmet;
  }

  /** The first full row is a header if it reads like one, or unlike the rows below it. */
  private void findOtherHeader() {
    int[] filled =
        IntStream.range(0, Math.min(grid.height(), CellGrid.TITLE_ROWS))
            .map(grid::filled)
            .toArray();
    int usual = IntStream.of(filled).sorted().toArray()[filled.length / 2];
    top = 0;
    while (top < filled.length - 1 && isTitle(top, filled[top], usual)) {
      top++;
    }
    List<String> row = grid.row(top);
    boolean named = namesIn(row) == 1 && row.stream().noneMatch(PairColumns::isSymbol);
    boolean generic = row.stream().allMatch(ANY_HEADER.asMatchPredicate()) && !isNumbers(0);
    boolean overNumbers =
        IntStream.range(0, grid.width())
            .anyMatch(
                c ->
                    isNumbers(c)
                        && !CellGrid.isMissing(row.get(c))
                        && !Numbers.isNumber(row.get(c)));
    boolean unlike =
        grid.height() - top > 3
            && row.stream().allMatch(cell -> NameShapes.lean(cell) == 0)
            && IntStream.range(0, grid.width())
                .anyMatch(c -> NameShapes.lean(grid.sample(c, top + 1)) < -0.98);
    if (named || generic || overNumbers || unlike) {
      header = top++;
    }
    if (!named && !generic) {
      warnings.add(
          grid.table().name()
              + ": no header is recognised; the first row ("
              + Headers.preview(row)
              + (header == Names.ABSENT ? ") is read as a pair." : ") is read as one."));
    }
  }

  private boolean isTitle(int row, int filled, int usual) {
    return (filled < Math.min(usual, 2) && namesIn(grid.row(row)) == 0)
        || (filled == 2
            && usual > 2
            && !isSymbol(grid.text(row, 0))
            && !grid.text(row, 0).isEmpty())
        || grid.text(row, 0).endsWith(":")
        || (grid.isCommentedOut(row) && namesIn(grid.row(row)) == 0);
  }

  /** The column that the user chose by its number, or by the name that a reader gave it. */
  private int chosenByPlace(Role role) {
    String chosen = role.chosen(layout);
    return IntStream.range(0, chosen.isEmpty() ? 0 : grid.width())
        .filter(
            c ->
                chosen.equals(Integer.toString(grid.columnNumber(c)))
                    || chosen.equalsIgnoreCase(grid.column(c).name()))
        .findFirst()
        .orElse(Names.ABSENT);
  }

  /** Headers such as "category" and "label" mean other things too, so the values must agree. */
  private boolean fits(Role role, int column) {
    return switch (role) {
      case RNA_TYPE -> grid.sample(column, top).stream().anyMatch(Spellings::isRnaType);
      case LABEL -> share(column, text -> !Double.isNaN(Labels.parse(text))) >= 0.5;
      default -> true;
    };
  }

  private void claim(Role role, int column) {
    if (!columns.containsValue(column) && !role.chosen(layout).equalsIgnoreCase(Layout.NONE)) {
      columns.putIfAbsent(role, column);
    }
  }

  private void claimByValues() {
    for (int c = 0; c < grid.width(); c++) {
      if (columns.containsValue(c)) {
        continue;
      }
      boolean unnamed = header == Names.ABSENT || ANY_HEADER.matcher(title(c)).matches();
      if (share(c, Spellings::isSpecies) > 0.8) {
        claim(Role.SPECIES, c);
      } else if (share(c, Spellings::isRnaType) > 0.8) {
        claim(Role.RNA_TYPE, c);
      } else if (grid.width() > 2 && share(c, PairColumns::isBinary) == 1) {
        if (unnamed || grid.width() == 3 || LIKE_A_LABEL.matcher(title(c)).find()) {
          claim(Role.LABEL, c);
        } else if (!has(Role.LABEL)
            && Role.LABEL.chosen(layout).isEmpty()
            && share(c, text -> Numbers.parse(text) == 0) > 0) {
          warnings.add(
              grid.table().name()
                  + ": the column \""
                  + title(c)
                  + "\" holds 0 and 1 but is not taken for labels ("
                  + layout.key("labelColumn")
                  + ").");
        }
      } else if (unnamed && grid.width() > 2) {
        if (share(c, text -> text.length() == 4 && Spellings.year(text) != Paper.NO_YEAR) > 0.9) {
          claim(Role.YEAR, c);
        } else if (share(c, text -> text.matches("\\d{7,8}")) > 0.9) {
          claim(Role.PUBMED, c);
        }
      }
    }
  }

  /** Takes the names from the columns of text that are left, if those leave no doubt. */
  private void findNames() {
    List<Integer> free = new ArrayList<>();
    for (int c = 0; c < grid.width(); c++) {
      if (!columns.containsValue(c)
          && (grid.width() == 2 || share(c, text -> !Numbers.isNumber(text)) > 0.5)) {
        free.add(c);
      }
    }
    if (!has(Role.LNCRNA) && !has(Role.DISEASE) && free.size() > 2) {
      free.removeIf(c -> Math.abs(NameShapes.lean(grid.sample(c, top))) < 0.4);
      // Two columns of symbols, or two of diseases, are no pair.
      if (free.stream().map(c -> NameShapes.lean(grid.sample(c, top)) > 0).distinct().count() < 2) {
        free.clear();
      }
    }
    if (!has(Role.LNCRNA) && !has(Role.DISEASE) && free.size() == 2) {
      Orientation orientation = layout.orientation();
      if (orientation == Orientation.AUTO) {
        orientation =
            NameShapes.orientation(grid.sample(free.get(0), top), grid.sample(free.get(1), top));
      }
      if (orientation == Orientation.AUTO) {
        warnings.add(
            grid.table().name()
                + ": the names do not show which column has the lncRNAs, so the first is taken"
                + " ("
                + layout.key("lncrnaColumn")
                + ").");
      }
      int lncrna = orientation == Orientation.DISEASES_IN_ROWS ? 1 : 0;
      columns.put(Role.LNCRNA, free.get(lncrna));
      columns.put(Role.DISEASE, free.get(1 - lncrna));
    } else if (has(Role.LNCRNA) != has(Role.DISEASE)) {
      int wanted = has(Role.LNCRNA) ? 1 : -1;
      double least = free.size() == 1 && grid.width() == 2 ? -0.4 : 0.4;
      free.removeIf(c -> wanted * NameShapes.lean(grid.sample(c, top)) < least);
      if (free.size() == 1) {
        columns.put(has(Role.LNCRNA) ? Role.DISEASE : Role.LNCRNA, free.get(0));
      }
    }
    if (!has(Role.LNCRNA) || !has(Role.DISEASE)) {
      throw InputException.of(
          "%s: no %s column is recognised in \"%s\". Choose it with %s.",
          grid.place(header == Names.ABSENT ? top : header),
          has(Role.LNCRNA) ? "disease" : "lncRNA",
          Headers.preview(grid.row(header == Names.ABSENT ? top : header)),
          layout.key(has(Role.LNCRNA) ? "diseaseColumn" : "lncrnaColumn"));
    }
  }

  private double share(int column, Predicate<String> test) {
    return CellGrid.share(grid.sample(column, top), test);
  }

  private boolean isNumbers(int column) {
    return CellGrid.share(grid.sample(column, top + 1), Numbers::isNumber) > 0.9;
  }

  private static boolean isSymbol(String text) {
    return text.chars().anyMatch(Character::isDigit) || text.matches("(?!.*RNA)[A-Z-]{3,6}");
  }

  static boolean isBinary(String text) {
    double value = Numbers.parse(text);
    return value == 0 || value == 1;
  }

  Layout layout() {
    return layout;
  }

  /** The first row below the header. */
  int top() {
    return top;
  }

  boolean has(Role role) {
    return columns.containsKey(role);
  }

  int column(Role role) {
    return columns.getOrDefault(role, Names.ABSENT);
  }

  /** A column's header, or else its number. */
  String title(int column) {
    return header == Names.ABSENT
        ? Integer.toString(grid.columnNumber(column))
        : grid.text(header, column);
  }

  /** Whether this row repeats the header, as it does in files that were joined end to end. */
  boolean repeatsHeader(int row) {
    return header != Names.ABSENT
        && grid.text(row, column(Role.LNCRNA)).equals(title(column(Role.LNCRNA)))
        && grid.text(row, column(Role.DISEASE)).equals(title(column(Role.DISEASE)));
  }

  List<String> warnings() {
    return warnings;
  }
}
