package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.Delimited;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Numbers;
import org.lnclink.runtime.InputException;

/** The user's own table of genes, such as a result of DESeq2 or a bare list of names. */
public final class HitList {
  /** Ids come first, since symbols change. */
  private static final List<String> GENE_HEADERS =
      List.of(
          "ensembl",
          "ensembl gene id",
          "ensembl id",
          "ensgene",
          "gene stable id",
          "gene stable id version",
          "gene id",
          "symbol",
          "gene symbol",
          "hgnc symbol",
          "gene name",
          "external gene name",
          "lncrna",
          "lncrnas",
          "lncrna name",
          "lncrna id",
          "ncrna symbol",
          "gene",
          "genes",
          "mirna",
          "circrna",
          "row names",
          "name",
          "id",
          "hits",
          "x",
          "v1",
          "entrez",
          "entrez id");

  private static final List<String> RESULT_HEADERS =
      List.of("log2FoldChange", "logFC", "avg_log2FC", "padj", "pvalue", "FDR");

  private final Table table;
  private final CellGrid grid;

  /** The row of the header, or ABSENT. */
  private final int top;

  /** The columns that say that they name genes, the surest first. */
  private final int[] declared;

  private HitList(Table given, String chosen) {
    // A single column's name is a gene of a bare list, or its header.
    Table cells = Delimited.cells(given);
    table = cells.columns().size() > 1 ? cells : given;
    grid = new CellGrid(table);
    top = header(chosen);
    if (top + 1 == grid.height()) {
      throw InputException.of("%s: it lists no genes.", table.name());
    }
    List<String> header = top == Names.ABSENT ? List.of() : grid.row(top);
    // R and pandas write the row names first, under no header.
    boolean rowNames = !header.isEmpty() && header.get(0).isEmpty() && !isNumeric(0);
    declared =
        chosen.isEmpty()
            ? IntStream.concat(
                    rowNames ? IntStream.of(0) : IntStream.empty(),
                    GENE_HEADERS.stream().mapToInt(one -> Headers.column(header, List.of(one))))
                .filter(
                    c ->
                        c != Names.ABSENT
                            && (!isNumeric(c)
                                || Headers.key(header.get(c)).matches("entrez.*|geneid")))
                .distinct()
                .toArray()
            : IntStream.range(0, grid.width())
                .filter(
                    c ->
                        (c < header.size()
                                && Headers.key(header.get(c)).equals(Headers.key(chosen)))
                            || chosen.equals(grid.column(c).name())
                            || chosen.equals(Integer.toString(grid.columnNumber(c))))
                .limit(1)
                .toArray();
    if (declared.length == 0 && (!chosen.isEmpty() || columns().findAny().isEmpty())) {
      throw InputException.of(
          "%s: there is no column %s (candidates.amongColumn). It starts: %s.",
          table.name(),
          chosen.isEmpty() ? "of genes" : '"' + chosen + '"',
          Headers.preview(grid.row(Math.max(0, top))));
    }
  }

  public static HitList read(Table table, CandidateSettings settings) {
    if (settings.per() != Side.DISEASE || !settings.lncrnas().isEmpty()) {
      throw InputException.of(
          "%s is ranked for each disease, so lncRNAs cannot be chosen or listed by as well (candidates.lncrnas, candidates.per).",
          table.name());
    } else if (settings.amongChanges() && settings.diseases().size() != 1) {
      throw InputException.of(
          "%s: its fold changes count for one disease, so choose exactly one (candidates.amongChanges).",
          table.name());
    }
    return new HitList(table, settings.amongColumn().strip());
  }

  private int header(String chosen) {
    int known =
        Headers.row(
            grid,
            row ->
                Headers.has(row, GENE_HEADERS)
                    || Headers.has(row, RESULT_HEADERS)
                    || (!chosen.isEmpty()
                        && !StringUtils.isNumeric(chosen)
                        && Headers.has(row, List.of(chosen))));
    List<String> first = grid.row(0);
    boolean overNumbers =
        grid.height() > 1
            && IntStream.range(0, grid.width())
                .anyMatch(
                    c ->
                        !CellGrid.isMissing(first.get(c))
                            && !Numbers.isNumber(first.get(c))
                            && Numbers.isNumber(grid.text(1, c)));
    // A bare list may hold a gene that is called like a header.
    return known == 0 || (known > 0 && grid.width() > 1 && !overNumbers)
        ? known
        : overNumbers ? 0 : Names.ABSENT;
  }

  private boolean isNumeric(int column) {
    return CellGrid.share(grid.sample(column, top + 1), Numbers::isNumber) > 0.5;
  }

  private IntStream columns() {
    return declared.length > 0
        ? Arrays.stream(declared)
        : IntStream.range(0, grid.width()).filter(c -> !isNumeric(c));
  }

  /** The headers that are taken for the genes, under their setting's key. */
  public Map<String, String> recognised() {
    return Map.of(
        "amongColumn",
        columns()
            .mapToObj(
                c ->
                    StringUtils.defaultIfEmpty(
                        top == Names.ABSENT ? "" : grid.text(top, c),
                        "column " + grid.columnNumber(c)))
            .collect(Collectors.joining(", ")));
  }

  Table table() {
    return table;
  }

  int size() {
    return grid.height() - top - 1;
  }

  private String cell(int row, int column) {
    String text = grid.text(top + 1 + row, column);
    return CellGrid.isMissing(text) ? "" : text;
  }

  /** Every text that may name one of its genes. */
  List<String> names() {
    return columns()
        .boxed()
        .flatMap(c -> IntStream.range(0, size()).mapToObj(row -> cell(row, c)))
        .distinct()
        .toList();
  }

  /**
   * The name of each row: the first that is known among the columns of genes. Where no header says
   * which those are, it is the column with the most known names.
   */
  List<String> names(Predicate<String> known) {
    int[] used =
        declared.length > 0
            ? declared
            : columns()
                .boxed()
                .max(
                    Comparator.comparingLong(
                        c ->
                            IntStream.range(0, size())
                                .filter(row -> known.test(cell(row, c)))
                                .count()))
                .stream()
                .mapToInt(c -> c)
                .toArray();
    return IntStream.range(0, size())
        .mapToObj(
            row ->
                Arrays.stream(used)
                    .mapToObj(c -> cell(row, c))
                    .filter(known)
                    .findFirst()
                    .orElse(cell(row, used[0])))
        .toList();
  }

  /** Its columns, under the header that the file gives them. */
  List<Table.Column> ownColumns() {
    List<Table.Column> columns = new ArrayList<>(table.columns());
    for (int c = 0; c < grid.width(); c++) {
      String header = top == Names.ABSENT ? "" : grid.text(top, c);
      String name =
          !header.isEmpty() ? header : c == columns().findFirst().orElseThrow() ? "gene" : "";
      columns.set(
          grid.columnNumber(c) - 1, new Table.Column(name, grid.column(c).type(), Map.of()));
    }
    return columns;
  }

  /** Adds the cells of one row. */
  void write(int row, Table.Builder into) {
    int next = 0;
    for (int c = 0; c < table.columns().size(); c++) {
      boolean filled = next < grid.width() && grid.columnNumber(next) == c + 1;
      if (table.columns().get(c).type() == Table.Type.TEXT) {
        into.cell(filled ? grid.text(top + 1 + row, next) : "");
      } else {
        into.cell(filled ? grid.number(top + 1 + row, next) : Double.NaN);
      }
      next += filled ? 1 : 0;
    }
  }
}
