package org.lnclink.association;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Gene;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Tables;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.CellGrid;
import org.lnclink.names.Match;
import org.lnclink.names.Resolver;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Progress;
import org.lnclink.store.PackedProvenance;

/**
 * Associations with their matches as a table, on its way from Name Harmonizer to Association
 * Network. A matrix's names each get a row before its links, so that empty ones are kept. The
 * vocabulary, sources and facts travel as properties of a column.
 */
public final class HarmonizedTable {
  private static final int MOST_KEPT = 60;
  private static final String GENE = "matched_gene";
  private static final String TERM = "matched_term";
  private static final String LABEL = "matched_label";
  private static final String SYNONYMS = "gene_synonyms";
  private static final String ENTRY = "entry";
  private static final String PAIR = "pair";
  private static final String NAME = "matrix name";
  private static final String SOURCE = "lnclink.source.";
  private static final String VOCABULARY = "lnclink.vocabulary";
  private static final String FACT = "lnclink.fact.";

  private static final List<Column> COLUMNS =
      Stream.of(
              "lncrna",
              "disease",
              GENE,
              TERM,
              LABEL,
              "disease_id",
              "species",
              "rna_type",
              "label",
              "pubmed_id",
              "year",
              "method",
              SYNONYMS,
              ENTRY)
          .map(Column::text)
          .toList();

  private HarmonizedTable() {}

  /**
   * Its own columns, and then those of the input. One whose name and content it has already is not
   * repeated, and a table of whole lines or a wide matrix has none to keep.
   */
  public static List<Column> columns(List<Column> input) {
    Set<String> taken = new HashSet<>(COLUMNS.stream().map(Column::name).toList());
    List<Column> columns = new ArrayList<>(COLUMNS);
    for (int c : kept(input)) {
      String name = input.get(c).name();
      while (!taken.add(name)) {
        name += "_input";
      }
      columns.add(new Column(name, input.get(c).type(), Map.of()));
    }
    return columns;
  }

  private static int[] kept(List<Column> input) {
    List<String> own =
        COLUMNS.stream()
            .map(Column::name)
            .filter(name -> !name.equals("label") && !name.equals(ENTRY))
            .toList();
    int first = input.size() - Tables.withoutRowIds(input).size();
    return IntStream.range(
            first,
            input.size() - first == 1 || input.size() - first > MOST_KEPT ? first : input.size())
        .filter(c -> !own.contains(input.get(c).name()))
        .toArray();
  }

  /**
   * @param input the table that the associations were read from
   */
  static Table of(Associations associations, Table input) {
    Map<String, String> properties = new LinkedHashMap<>();
    for (Source source : associations.sources) {
      properties.put(SOURCE + properties.size(), source.sha256() + " " + source.name());
      source
          .retrieval()
          .ifPresent(download -> properties.putIfAbsent(Table.RETRIEVAL, download.line()));
      if (source.madeUp()) {
        properties.put(Table.MADE_UP, "true");
      }
    }
    associations.facts.forEach((name, value) -> properties.put(FACT + name, value));
    properties.put(VOCABULARY, PackedProvenance.pack(associations.vocabulary));
    Resolver resolver = Resolver.of(associations.vocabulary);
    Map<String, String> synonyms = new HashMap<>();
    associations
        .matches(Side.LNCRNA)
        .forEach(
            (name, match) ->
                synonyms.put(
                    name,
                    String.join(ToTable.BETWEEN, resolver.synonyms(Side.LNCRNA, match.id()))));
    List<Column> columns = columns(input.columns());
    int[] kept = kept(input.columns());
    columns.replaceAll(c -> c.name().equals(TERM) ? new Column(TERM, c.type(), properties) : c);
    Table.Builder table = Table.builder(columns);
    List<Association> rows = new ArrayList<>();
    associations.matrixNames(Side.LNCRNA).forEach(name -> rows.add(Association.of(name, "", "")));
    associations.matrixNames(Side.DISEASE).forEach(name -> rows.add(Association.of("", name, "")));
    int names = rows.size();
    rows.addAll(associations.rows);
    for (int r = 0; r < rows.size(); r++) {
      add(table, associations, synonyms, rows.get(r), r < names ? NAME : PAIR);
      int origin =
          r < names || associations.origins.isEmpty() ? -1 : associations.origins.get(r - names);
      for (int c : kept) {
        if (input.columns().get(c).type() == Table.Type.TEXT) {
          table.cell(origin < 0 ? "" : input.text(origin, c));
        } else {
          table.cell(origin < 0 ? Double.NaN : input.number(origin, c));
        }
      }
    }
    return table.build().named(associations.name);
  }

  private static void add(
      Table.Builder table,
      Associations all,
      Map<String, String> synonyms,
      Association row,
      String entry) {
    Match gene = all.matches(Side.LNCRNA).getOrDefault(row.lncrna(), Match.NONE);
    Match term = all.matches(Side.DISEASE).getOrDefault(row.disease(), Match.NONE);
    List.of(
            row.lncrna(),
            row.disease(),
            gene.id(),
            term.id(),
            term.label(),
            row.diseaseId(),
            row.species(),
            row.rnaType(),
            row.label(),
            row.pubmedId(),
            row.year(),
            row.method(),
            synonyms.getOrDefault(row.lncrna(), ""),
            entry)
        .forEach(table::cell);
  }

  static boolean recognises(Table table) {
    return table.columns().stream().anyMatch(column -> column.name().equals(TERM));
  }

  static Associations read(Table table, Progress progress) {
    Associations read = new Associations(table.name());
    new TreeMap<>(table.columns().get(table.require(TERM)).properties())
        .forEach(
            (key, value) -> {
              if (key.startsWith(SOURCE)) {
                String[] parts = value.split(" ", 2);
                read.sources.add(new Source(parts[parts.length - 1], parts[0]));
              } else if (key.equals(VOCABULARY)) {
                read.vocabulary = PackedProvenance.unpack(value, table.name(), Vocabulary.class);
              } else if (key.startsWith(FACT)) {
                read.facts.put(key.substring(FACT.length()), value);
              }
            });
    read.sources.add(table.source());
    List.of("lncrna", "disease").forEach(table::require);
    Map<String, Integer> places = new LinkedHashMap<>();
    COLUMNS.forEach(column -> places.put(column.name(), table.indexOf(column.name())));
    for (int r = 0; r < table.size(); r++) {
      progress.check();
      int row = r;
      int before = read.rows.size();
      add(
          read,
          column -> {
            int place = places.getOrDefault(column, Names.ABSENT);
            return place == Names.ABSENT ? "" : CellGrid.clean(table.text(row, place));
          });
      if (read.rows.size() > before) {
        read.origins.add(r);
      }
    }
    return read;
  }

  private static void add(Associations read, UnaryOperator<String> cell) {
    boolean pair = !cell.apply(ENTRY).equals(NAME);
    for (Side side : Side.values()) {
      String name = cell.apply(side.column());
      String id = cell.apply(side == Side.LNCRNA ? GENE : TERM);
      if (!name.isEmpty() && !id.isEmpty() && !read.matches(side).containsKey(name)) {
        read.matches(side)
            .put(
                name,
                Match.of(id, side == Side.LNCRNA ? id : cell.apply(LABEL), Match.How.ID_IN_TABLE));
        if (side == Side.LNCRNA) {
          read.listedGenes.add(
              new Gene(
                  id,
                  "",
                  false,
                  List.of(),
                  List.of(StringUtils.split(cell.apply(SYNONYMS), ToTable.BETWEEN))));
        }
      }
      if (!name.isEmpty() && !pair) {
        read.matrixNames(side).add(name);
      }
    }
    if (pair) {
      read.rows.add(
          new Association(
              cell.apply("lncrna"),
              cell.apply("disease"),
              cell.apply("disease_id"),
              cell.apply("species"),
              cell.apply("rna_type"),
              cell.apply("label"),
              cell.apply("pubmed_id"),
              cell.apply("year"),
              cell.apply("method")));
    }
  }
}
