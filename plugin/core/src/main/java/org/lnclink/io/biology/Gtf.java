package org.lnclink.io.biology;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Table;
import org.lnclink.io.table.CellGrid;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;

/** The gene lines of a GTF or GFF3 file, as a table with BioMart's headers. */
public final class Gtf {
  private static final int CELLS = 9;
  private static final Pattern FEATURE =
      Pattern.compile("[^\\t]+\\t[^\\t]+\\t([^\\t]+)\\t\\d+\\t\\d+\\t[^\\t]+\\t[-+.?]\\t[012.]\\t");
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+)[ =]\"*([^\";]*)");
  private static final List<Table.Column> COLUMNS =
      Stream.of(
              "gene id",
              "symbol",
              "biotype",
              "chromosome",
              "start",
              "end",
              "strand",
              "hgnc id",
              "aliases")
          .map(Table.Column::text)
          .toList();

  private Gtf() {}

  /** False for the transcripts and exons that make up nearly all of such a file. */
  public static boolean isNeeded(String line) {
    Matcher feature = FEATURE.matcher(line);
    return !feature.lookingAt() || feature.group(1).endsWith("gene");
  }

  /** The genes, if this table holds the lines of such a file, whole or in cells. */
  static Optional<Table> genes(Table table) {
    if (lines(table)
        .limit(CellGrid.TITLE_ROWS)
        .noneMatch(line -> FEATURE.matcher(line).lookingAt())) {
      return Optional.empty();
    }
    Table.Builder genes = Table.builder(COLUMNS);
    lines(table)
        .filter(line -> !line.isBlank() && !line.startsWith("#") && isNeeded(line))
        .forEach(line -> add(line, genes, table));
    Table found = genes.build().readFrom(table.source());
    if (found.size() == 0) {
      throw InputException.of(
          "%s: it has no \"gene\" lines. Take GENCODE's or Ensembl's GTF.", table.name());
    }
    return Optional.of(found);
  }

  /** A reader may have taken the first line for a header. */
  private static Stream<String> lines(Table table) {
    int width = table.columns().size();
    String first =
        table.columns().stream()
            .map(Table.Column::name)
            .collect(Collectors.joining("\t"))
            .replace(" (#1)", "");
    return Stream.concat(
        Stream.of(first).filter(line -> FEATURE.matcher(line).lookingAt()),
        IntStream.range(0, table.size())
            .mapToObj(
                r ->
                    IntStream.range(0, width)
                        .mapToObj(c -> table.text(r, c))
                        .collect(Collectors.joining("\t"))));
  }

  private static void add(String line, Table.Builder genes, Table table) {
    if (!FEATURE.matcher(line).lookingAt()) {
      throw InputException.of(
          "%s: this line is cut short or is not GTF: %s", table.name(), Words.shortened(line, 80));
    }
    String[] cells = line.split("\t", CELLS);
    Map<String, String> attributes = new HashMap<>();
    ATTRIBUTE
        .matcher(cells[CELLS - 1])
        .results()
        .forEach(
            found ->
                attributes.merge(found.group(1), found.group(2).strip(), (a, b) -> a + "|" + b));
    genes.row(
        first(attributes, "gene_id", "ID"),
        first(attributes, "gene_name", "gene", "Name"),
        first(attributes, "gene_type", "gene_biotype", "biotype"),
        cells[0],
        cells[3],
        cells[4],
        cells[6],
        first(attributes, "hgnc_id"),
        first(attributes, "gene_synonym"));
  }

  private static String first(Map<String, String> attributes, String... keys) {
    return Stream.of(keys).map(attributes::get).filter(Objects::nonNull).findFirst().orElse("");
  }
}
