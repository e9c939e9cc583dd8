package org.lnclink.association;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.elements.Names;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Labels;
import org.lnclink.io.table.Numbers;
import org.lnclink.runtime.InputException;

/**
 * Whether each row of a list is a link, a denial or a prediction. Asks about a column that might
 * say so.
 */
final class Verdicts {
  /** Labels only where they hold whole numbers, some of which say no. */
  private static final Pattern COUNTS =
      Pattern.compile(
          "(is|has|ground|true|num|n)?(n|label|truth|assoc|link|target|positive|status|value|edge|relat(ion|ed)"
              + "|score|weight|count|freq(uency)?|rating|papers|valid(ated)?|confirmed)s?");

  private static final Pattern DETAIL =
      Pattern.compile("causal.*|strand|(up|down)?regulat(ed|ion)|direction");
  private static final Pattern SCORE =
      Pattern.compile(".*(score|prob|confidence).*|pred.*|rank|weight");
  private static final Pattern EVIDENCE =
      Pattern.compile(
          ".*(method|evidence|source|status|support|valid|associat|relation|result|conclusion).*|type|category|label|rdid|mndrid|");
  private static final Pattern ALGORITHM =
      Pattern.compile("(is)?predict(ed(by)?|ion(method|score)?)|algorithm.*");
  private static final Pattern PREDICTED =
      Pattern.compile(
          "(?i)((computational(ly)?|bioinformatics?|machine learning)[ -])?predict(ed|ions?)\\b.{0,80}"
              + "|computational|in[ -]silico( prediction)?|(LRLSLDA|LDAP|RWRlncD|LncDisease)\\b.*|(MNDR|RD)-P-.*");
  private static final Pattern TESTED =
      Pattern.compile("(?i)pcr|blot|assay|seq|array|knock|\\b(valid|confirm|verif|experiment)");

  private final CellGrid grid;
  private final PairColumns columns;
  private final String key;
  private final int[] evidence;
  private final int[] algorithms;

  Verdicts(CellGrid grid, PairColumns columns, Layout layout) {
    this.grid = grid;
    this.columns = columns;
    key = layout.key("labelColumn");
    boolean all = layout.labelColumn().equalsIgnoreCase(Layout.NONE);
    evidence =
        IntStream.range(0, grid.width())
            .filter(
                c ->
                    c == columns.column(Role.METHOD)
                        || (columns.isFree(c) && EVIDENCE.matcher(columns.header(c)).matches()))
            .toArray();
    algorithms =
        IntStream.range(0, grid.width())
            .filter(c -> ALGORITHM.matcher(columns.header(c)).matches())
            .toArray();
    for (int c = 0; c < grid.width(); c++) {
      if (columns.isFree(c) && isLabel(c)) {
        columns.claim(Role.LABEL, c);
      }
    }
    for (int c = 0;
        c < grid.width() && !all && columns.export() == null && !columns.has(Role.LABEL);
        c++) {
      if (columns.isFree(c)
          && !DETAIL.matcher(columns.header(c)).matches()
          && !ArrayUtils.contains(algorithms, c)) {
        ask(c);
      }
    }
  }

  private boolean isLabel(int column) {
    String header = columns.header(column);
    return header.isEmpty()
        ? grid.width() == 3 && columns.share(column, Labels::isBinary) == 1
        : columns.export() == null
            && COUNTS.matcher(header).matches()
            && columns.share(
                    column, text -> Labels.parse(text) >= -1 && Labels.parse(text) % 1 == 0)
                == 1
            && has(column, text -> Labels.parse(text) <= 0);
  }

  private void ask(int column) {
    String header = columns.header(column);
    if (!cited()
        && (header.isEmpty() ? grid.width() == 3 : SCORE.matcher(header).matches())
        && columns.share(
                column, text -> Numbers.parse(text) % (header.equals("rank") ? 1e9 : 1) > 0)
            > 0) {
      throw InputException.of(
          "%s: the column \"%s\" scores pairs that cite no paper, as a tool's predictions do. If every row is a known link, set %s=none.",
          grid.table().name(), columns.title(column), key);
    }
    boolean flags =
        columns.share(column, Labels::isBinary) > 0.9
            && has(column, text -> Labels.parse(text) <= 0)
            && has(column, text -> Labels.parse(text) > 0);
    if (flags || (!ArrayUtils.contains(evidence, column) && has(column, Labels::denies))) {
      throw InputException.of(
          "%1$s: the column \"%2$s\" says yes and no, and may say which rows are links. If it does, set %3$s=%2$s; if every row is a link, set %3$s=none.",
          grid.table().name(), columns.title(column), key);
    }
  }

  /** Whether most rows give a paper. */
  private boolean cited() {
    return columns.has(Role.PUBMED)
        && 2 * grid.sample(columns.column(Role.PUBMED), columns.top()).size()
            > grid.sample(columns.column(Role.LNCRNA), columns.top()).size();
  }

  private boolean has(int column, Predicate<String> test) {
    return grid.cells(column, columns.top()).stream().anyMatch(test);
  }

  /** The row's {@link Association#label}. */
  String of(int row, boolean cited) {
    int column = columns.column(Role.LABEL);
    List<String> said = IntStream.of(evidence).mapToObj(c -> grid.text(row, c)).toList();
    boolean scored =
        !cited
            && IntStream.of(algorithms)
                .mapToObj(c -> grid.text(row, c))
                .anyMatch(text -> !CellGrid.isMissing(text) && Labels.parse(text) != 0);
    if (column != Names.ABSENT && !PREDICTED.matcher(grid.text(row, column)).matches()) {
      double value = Labels.parse(grid.text(row, column));
      if (value % 1 != 0) {
        throw InputException.of(
            "%s: the label \"%s\" is not 1 or 0. If that column holds no labels, set %s to none.",
            grid.place(row, column), grid.text(row, column), key);
      }
      return value <= 0
          ? "0"
          : said.stream().anyMatch(Verdicts::predicts) ? Association.PREDICTED : "1";
    } else if (column != Names.ABSENT || scored || said.stream().anyMatch(Verdicts::predicts)) {
      return Association.PREDICTED;
    }
    return said.stream().anyMatch(Labels::denies) ? "0" : "";
  }

  private static boolean predicts(String text) {
    return PREDICTED.matcher(text).matches() && !TESTED.matcher(text).find();
  }
}
