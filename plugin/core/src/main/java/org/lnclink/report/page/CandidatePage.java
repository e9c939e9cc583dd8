package org.lnclink.report.page;

import com.google.gson.Gson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Confirmations;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.runtime.Words;

/** The candidates as one page that can be searched, sorted and passed on. */
public final class CandidatePage {
  /** Keeps the page small enough to send by mail and quick to search. */
  static final int MOST_ROWS = 50_000;

  /** The rows that a viewer without scripts shows, such as a mail program's preview. */
  private static final int PLAIN_ROWS = 100;

  private static final int MOST_CONFIRMED_ROWS = 2_000;

  private CandidatePage() {}

  public static String html(Candidates candidates) {
    Side per = candidates.settings().per();
    Table table = candidates.table();
    int[] rows = rowsThatFit(table);
    Map<String, Object> page = new HashMap<>();
    page.put("title", "Candidate " + per.other().noun() + "s for each " + per.noun());
    page.put("model", candidates.model());
    page.put("owner", per.noun());
    page.put("candidate", per.other().noun());
    page.put("specificFirst", candidates.settings().order() == CandidateSettings.Order.SPECIFIC);
    page.put("origins", Origins.of(candidates.provenance()));
    page.put("tiles", tiles(candidates));
    page.put(
        "cut",
        rows.length == table.size()
            ? ""
            : Words.format(
                "This page holds %,d of the %,d candidates, down to rank %d. The candidate table"
                    + " (candidates.tsv) has them all.",
                rows.length,
                table.size(),
                IntStream.of(rows).map(row -> rank(table, row)).max().orElseThrow()));
    page.put("plain", plain(table, rows));
    page.put("confirmed", confirmed(candidates.confirmed(), true));
    page.put("confirmedByList", confirmed(candidates.confirmed(), false));
    page.put("confirmedCut", candidates.confirmed().size() > MOST_CONFIRMED_ROWS);
    page.put(
        "rangeFrom", candidates.provenance().latest(CandidateRanker.RANK_RANGE_FROM).orElse(""));
    page.put(
        "sampleOf", candidates.provenance().latest(CandidateRanker.USUAL_RANK_FROM).orElse(""));
    page.put("json", json(candidates, rows));
    return Templates.render("candidates.html", page);
  }

  private static int rank(Table table, int row) {
    return (int) table.number(row, 1);
  }

  /** The rows down to the deepest rank at which every list still fits. */
  private static int[] rowsThatFit(Table table) {
    int[] atRank = new int[MOST_ROWS + 2];
    IntStream.range(0, table.size())
        .forEach(row -> atRank[Math.min(rank(table, row), MOST_ROWS + 1)]++);
    int depth = 1;
    for (int held = atRank[1]; depth < MOST_ROWS && held + atRank[depth + 1] <= MOST_ROWS; ) {
      held += atRank[++depth];
    }
    int deepest = depth;
    return IntStream.range(0, table.size())
        .filter(row -> rank(table, row) <= deepest)
        .limit(MOST_ROWS)
        .toArray();
  }

  private static List<Tile> tiles(Candidates candidates) {
    Table table = candidates.table();
    Network network = candidates.network();
    long lists = IntStream.range(0, table.size()).filter(row -> rank(table, row) == 1).count();
    List<Tile> tiles = new ArrayList<>();
    tiles.add(
        new Tile(
            "Candidates for " + Words.count(lists, candidates.settings().per().noun()),
            table.size()));
    tiles.add(
        new Tile(
            Words.format(
                "Known links (%s, %s)",
                Words.count(network.lncrnas().size(), "lncRNA"),
                Words.count(network.diseases().size(), "disease")),
            network.cells().size()));
    Rows.of(candidates.confirmed()).where("name", Confirmations.ALL).stream()
        .limit(2)
        .forEach(
            row ->
                tiles.add(
                    new Tile(
                        Words.format(
                            "Confirmed in the top %s (by chance %s)",
                            row.text("k"), Words.percent(row.number("share_by_chance"))),
                        Words.format(
                            "%s (%,.0f of %,.0f)",
                            Words.percent(row.number("share")),
                            row.number("confirmed"),
                            row.number("candidates")))));
    return tiles;
  }

  private static PageTable plain(Table table, int[] rows) {
    return PageTable.of(
        List.of("Disease", "Rank", "lncRNA", "Score", "Nearest known links", "Confirmed by"),
        IntStream.of(rows)
            .limit(PLAIN_ROWS)
            .mapToObj(row -> new Rows.Row(table, row))
            .map(
                row ->
                    List.of(
                        new Cell(row.text("disease"), row.text("disease_label"), ""),
                        Cell.number("%s", row.text("rank")),
                        Cell.of(row.text("lncrna")),
                        Cell.number("%.4g", row.number("score")),
                        new Cell(
                            row.text("supporting_diseases"), row.text("supporting_lncrnas"), ""),
                        new Cell(row.text("confirmed_by"), row.text("pubmed_ids"), "")))
            .toList());
  }

  private static PageTable confirmed(Table confirmed, boolean pooled) {
    return PageTable.of(
        List.of(
            "List", "Top", "Candidates", "Confirmed", "Share", "By chance", "Confirmable pairs"),
        Rows.of(confirmed).stream()
            .limit(MOST_CONFIRMED_ROWS)
            .filter(row -> row.text("name").equals(Confirmations.ALL) == pooled)
            .map(CandidatePage::confirmedRow)
            .toList());
  }

  private static List<Cell> confirmedRow(Rows.Row row) {
    return List.of(
        Cell.of(row.text("name")),
        Cell.number("%s", row.text("k")),
        Cell.number("%,.0f", row.number("candidates")),
        Cell.number("%,.0f", row.number("confirmed")),
        Cell.number("%s", Words.percent(row.number("share"))),
        Cell.number("%s", Words.percent(row.number("share_by_chance"))),
        Cell.number("%,.0f", row.number("confirmable")));
  }

  /**
   * The rows, with each distinct text stated once and referred to by its number. Gson escapes
   * whatever could end the script element that holds them.
   */
  private static String json(Candidates candidates, int[] rows) {
    Table table = candidates.table();
    Map<String, Integer> texts = new LinkedHashMap<>();
    List<List<Number>> cells = new ArrayList<>();
    for (int row : rows) {
      List<Number> line = new ArrayList<>();
      for (int c = 0; c < table.columns().size(); c++) {
        String text = table.text(row, c);
        boolean isText = table.columns().get(c).type() == Table.Type.TEXT;
        line.add(isText ? texts.computeIfAbsent(text, key -> texts.size()) : new BigDecimal(text));
      }
      cells.add(line);
    }
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("per", candidates.settings().per().column());
    data.put("madeUp", candidates.provenance().isMadeUp());
    data.put("columns", table.columns().stream().map(Table.Column::name).toList());
    data.put(
        "isText",
        table.columns().stream().map(column -> column.type() == Table.Type.TEXT).toList());
    data.put("texts", texts.keySet());
    data.put("rows", cells);
    return new Gson().toJson(data);
  }
}
