package org.lnclink.predict;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.data.Tables;
import org.lnclink.elements.Names;
import org.lnclink.model.Model;

/** The three short lists of each owner, as one table with each list's track record. */
public final class Shortlists {
  private static final List<String> LEADING = List.of("disease", "rank", "lncrna");

  /** The rest of a candidate's row. Its rank's range is that within the short list's own pool. */
  private static final List<Column> DETAILS =
      CandidateRanker.COLUMNS.stream().filter(column -> !LEADING.contains(column.name())).toList();

  public static final List<Column> COLUMNS =
      Stream.of(
              List.of(
                  Column.text("disease"),
                  Column.text("list"),
                  Column.integer("rank"),
                  Column.text("lncrna")),
              DETAILS,
              TrackRecord.COLUMNS)
          .flatMap(List::stream)
          .toList();

  private final CandidateRows rows;
  private final ListPools pools;
  private final TrackRecord record;
  private final Names owners;
  private final int length;
  private final Table.Builder table = Table.builder(COLUMNS);

  Shortlists(CandidateRows rows, ListPools pools, TrackRecord record, Names owners, int length) {
    this.rows = rows;
    this.pools = pools;
    this.record = record;
    this.owners = owners;
    this.length = length;
  }

  /** One owner's lists, in the order of their kinds. Several threads may rank at once. */
  List<CandidateRows.Listed> rank(int owner, BitSet open, Model.Scores scores) {
    return length == 0
        ? List.of()
        : Arrays.stream(ListKind.values())
            .map(
                kind ->
                    rows.rank(
                        owner,
                        pools.of(kind, open, scores.total()),
                        scores,
                        length,
                        CandidateSettings.Order.SCORE))
            .toList();
  }

  void append(List<CandidateRows.Listed> lists) {
    for (int k = 0; k < lists.size(); k++) {
      ListKind kind = ListKind.values()[k];
      Table.Builder written = Table.builder(CandidateRanker.COLUMNS);
      rows.write(lists.get(k), written);
      for (Rows.Row row : Rows.of(written.build()).list()) {
        table
            .cell(row.text("disease"))
            .cell(kind.key())
            .cell(row.number("rank"))
            .cell(row.text("lncrna"));
        Tables.copy(row.table(), IntStream.of(row.index()), DETAILS, table);
        record.write(kind, owners.get(lists.get(k).owner()), table);
      }
    }
  }

  Table table() {
    return table.build();
  }
}
