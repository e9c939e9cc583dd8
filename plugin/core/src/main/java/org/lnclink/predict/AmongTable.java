package org.lnclink.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.names.Match;
import org.lnclink.names.NameIndex;
import org.lnclink.predict.reason.Reasons;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Words;

/** The user's own list, with the status of each row for each disease. */
public final class AmongTable {
  /** What a row is for a disease. */
  public enum Status {
    CANDIDATE("candidate"),
    KNOWN("known"),
    NOT_RECOGNISED("not recognised");

    private final String text;

    Status(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  /** The part of a candidate's row that comes along. */
  private static final List<Column> REASONS =
      Stream.concat(
              Stream.of("confirmed_by", "supporting_diseases", "supporting_lncrnas")
                  .map(Column::text),
              Reasons.COLUMNS.stream())
          .toList();

  /** What stands after the user's own columns. */
  public static final List<Column> ADDED =
      Stream.concat(
              Stream.of(
                  Column.text("disease"),
                  Column.text("status"),
                  Column.integer("rank"),
                  Column.number("score"),
                  Column.text("given_name"),
                  Column.text("matched_lncrna"),
                  Column.text("lncrna_id"),
                  Column.text("known_as"),
                  Column.text("pubmed_ids"),
                  Column.text("note")),
              REASONS.stream())
          .toList();

  private static final int BYTES_A_CELL = 12;

  private final HitList hits;
  private final Query query;
  private final List<String> names;
  private final int[] nodes;
  private final Table.Builder table;

  AmongTable(HitList hits, Query query, int diseases, Provenance.Builder provenance) {
    this.hits = hits;
    this.query = query;
    NameIndex index = query.names(Side.LNCRNA);
    names = hits.names(name -> index.find(name).length > 0 || query.resolver().isCoding(name));
    nodes =
        names.stream()
            .mapToInt(name -> Arrays.stream(index.find(name)).findFirst().orElse(Names.ABSENT))
            .toArray();
    List<Column> columns = columns(hits.ownColumns());
    Memory.require(
        Words.format("%s for %s", hits.table().name(), Words.count(diseases, "disease")),
        (long) diseases * nodes.length * columns.size() * BYTES_A_CELL,
        "Or choose diseases.");
    table = Table.builder(columns);
    List<String> unknown =
        IntStream.range(0, nodes.length)
            .filter(row -> nodes[row] == Names.ABSENT)
            .mapToObj(names::get)
            .filter(name -> !query.resolver().isCoding(name))
            .toList();
    String advice =
        query.model().biology().flatMap(biology -> biology.tables().catalogue()).isPresent()
            ? ""
            : " The Link Ranker ranks genes without links, and finds Ensembl ids, if it is trained with a gene catalogue.";
    if (offered().isEmpty()) {
      throw InputException.of(
          "%s: the model knows none of its genes among its %ss, such as %s.%s",
          hits.table().name(), query.noun(Side.LNCRNA), Words.some(names), advice);
    } else if (!unknown.isEmpty()) {
      provenance.warn(
          Words.format(
              "%s: %,d of its %s cannot be ranked: %s.%s",
              hits.table().name(),
              unknown.size(),
              Words.count(nodes.length, "row"),
              Words.some(unknown),
              advice));
    }
    provenance.source(hits.table().source());
  }

  /** These columns and then the added ones, whose names the user's own give way to. */
  public static List<Column> columns(List<Column> own) {
    Set<String> taken =
        ADDED.stream().map(Column::name).collect(Collectors.toCollection(HashSet::new));
    List<Column> columns = new ArrayList<>();
    for (Column column : own) {
      String name = column.name().isBlank() ? "column_" + (columns.size() + 1) : column.name();
      while (!taken.add(name)) {
        name += "_input";
      }
      columns.add(new Column(name, column.type(), Map.of()));
    }
    columns.addAll(ADDED);
    return columns;
  }

  /** The lncRNAs that its rows stand for. */
  BitSet offered() {
    BitSet offered = new BitSet();
    Arrays.stream(nodes).filter(node -> node != Names.ABSENT).forEach(offered::set);
    return offered;
  }

  /**
   * @param listed all the candidates of one disease
   */
  void append(CandidateRows.Listed listed, float[] scores, CandidateRows rows, KnownLinks known) {
    Table.Builder written = Table.builder(CandidateRanker.COLUMNS);
    rows.write(listed, written);
    Table candidates = written.build();
    int[] places = new int[scores.length];
    IntStream.range(0, candidates.size())
        .forEach(k -> places[listed.list().candidates()[k]] = k + 1);
    int[] reasons = REASONS.stream().map(Column::name).mapToInt(candidates::require).toArray();
    int papers = candidates.require("pubmed_ids");
    int disease = listed.owner();
    for (int row = 0; row < nodes.length; row++) {
      int node = nodes[row];
      int rank = node == Names.ABSENT ? 0 : places[node];
      hits.write(row, table);
      table.cell(query.network().diseases().get(disease));
      if (node == Names.ABSENT) {
        table
            .cell(Status.NOT_RECOGNISED.text())
            .cell(Double.NaN)
            .cell(Double.NaN)
            .cell(names.get(row))
            .cell("")
            .cell(query.resolver().geneId(names.get(row)))
            .cell("")
            .cell("")
            .cell(whyNot(names.get(row)));
      } else {
        table
            .cell((rank > 0 ? Status.CANDIDATE : Status.KNOWN).text())
            .cell(rank > 0 ? rank : Double.NaN)
            .cell(scores[node])
            .cell(names.get(row))
            .cell(query.network().lncrnas().get(node))
            .cell(rows.geneId(node))
            .cell(known.describe(node, disease))
            .cell(rank > 0 ? candidates.text(rank - 1, papers) : known.pubmedIds(node, disease))
            .cell("");
      }
      Arrays.stream(reasons)
          .forEach(column -> table.cell(rank > 0 ? candidates.text(rank - 1, column) : ""));
    }
  }

  private String whyNot(String name) {
    Match match = query.resolver().match(Side.LNCRNA, name);
    if (match.how() == Match.How.AMBIGUOUS) {
      return "stands for " + String.join(" and for ", match.candidates());
    }
    return query.resolver().isCoding(name)
        ? "protein-coding"
        : match.found() ? "the model has nothing to score it from" : "";
  }

  Table table() {
    return table.build();
  }

  /** How many rows of such a table have this status. */
  public static long count(Table among, Status status) {
    return Rows.of(among).where("status", status.text()).stream().count();
  }
}
