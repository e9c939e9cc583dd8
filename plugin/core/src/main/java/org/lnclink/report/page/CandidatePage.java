package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.names.Resolver;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Confirmations;
import org.lnclink.predict.ListKind;
import org.lnclink.report.page.PageTable.Cell;
import org.lnclink.runtime.Words;

/** The candidates as one page that can be searched, sorted and passed on. */
public final class CandidatePage {
  /** Keeps the page small enough to send by mail and quick to search. */
  static final int MOST_ROWS = 50_000;

  /** The rows that a viewer without scripts shows, such as a mail program's preview. */
  private static final int PLAIN_ROWS = 100;

  /** The short lists of the others are only in their table. */
  private static final int MOST_OWNERS = 1_000;

  private static final int MOST_CONFIRMED_ROWS = 2_000;

  private CandidatePage() {}

  public static String html(Candidates candidates) {
    Side per = candidates.settings().per();
    Table table = candidates.table();
    int[] rows = rowsThatFit(table);
    Map<String, Object> page = new HashMap<>();
    page.put(
        "title",
        "Candidate " + candidates.noun(per.other()) + "s for each " + candidates.noun(per));
    page.put("model", candidates.model());
    page.put("owner", candidates.noun(per));
    page.put("candidate", candidates.noun(per.other()));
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
    page.put("plain", plain(table, rows, candidates.noun(Side.LNCRNA)));
    page.put("confirmed", confirmed(candidates.confirmed(), true));
    page.put("confirmedByList", confirmed(candidates.confirmed(), false));
    page.put("confirmedCut", candidates.confirmed().size() > MOST_CONFIRMED_ROWS);
    page.put(
        "rangeFrom", candidates.provenance().latest(CandidateRanker.RANK_RANGE_FROM).orElse(""));
    page.put(
        "sampleOf", candidates.provenance().latest(CandidateRanker.USUAL_RANK_FROM).orElse(""));
    ShortlistText lists = new ShortlistText(candidates);
    page.put("lists", Stream.of(ListKind.values()).map(lists::heading).toList());
    page.put("ownerSide", per.column());
    page.put("candidateSide", per.other().column());
    page.put("rna", candidates.noun(Side.LNCRNA));
    page.put("json", json(candidates, rows, lists));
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
            "Candidates for " + Words.count(lists, candidates.noun(candidates.settings().per())),
            table.size()));
    tiles.add(
        new Tile(
            Words.format(
                "Known links (%s, %s)",
                Words.count(network.lncrnas().size(), candidates.noun(Side.LNCRNA)),
                Words.count(network.diseases().size(), "disease")),
            network.cells().size()));
    candidates
        .provenance()
        .latest(CandidateRanker.LEFT_OUT)
        .filter(count -> count > 0)
        .ifPresent(
            count ->
                tiles.add(
                    new Tile("Left out as known under another name, subtype or spelling", count)));
    Confirmations.pooled(candidates.confirmed()).stream()
        .limit(2)
        .forEach(
            top ->
                tiles.add(
                    new Tile(
                        Words.format(
                            "Confirmed in the top %d (by chance %s)",
                            top.k(), Words.percent(top.shareByChance())),
                        Words.format(
                            "%s (%,d of %,d)",
                            Words.percent((double) top.confirmed() / top.candidates()),
                            top.confirmed(),
                            top.candidates()))));
    return tiles;
  }

  private static PageTable plain(Table table, int[] rows, String rna) {
    return PageTable.of(
        List.of("Disease", "Rank", rna, "Score", "Nearest known links", "Confirmed by"),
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

  private static String json(Candidates candidates, int[] rows, ShortlistText lists) {
    Side per = candidates.settings().per();
    List<Map<String, Object>> owners = new ArrayList<>();
    List<String> shown = lists.owners().stream().limit(MOST_OWNERS).toList();
    for (String owner : shown) {
      Map<String, String> records = new LinkedHashMap<>();
      Stream.of(ListKind.values())
          .forEach(kind -> records.put(kind.key(), lists.record(owner, kind)));
      owners.add(new TreeMap<>(Map.of("name", owner, "records", records)));
    }
    Table shortlist = candidates.shortlist();
    Set<String> held = Set.copyOf(shown);
    List<String> listed =
        IntStream.of(rows)
            .mapToObj(row -> new Rows.Row(candidates.table(), row).text(per.column()))
            .distinct()
            .toList();
    Table known = KnownPairs.inAllForms(candidates.network(), per, listed, MOST_ROWS);
    Map<String, String> nouns = new LinkedHashMap<>();
    Stream.of(Side.values()).forEach(side -> nouns.put(side.column(), header(candidates, side)));
    return new PageData()
        .put("per", per.column())
        .put("nouns", nouns)
        .put("madeUp", candidates.provenance().isMadeUp())
        .put("owners", owners)
        .table("candidates", candidates.table(), IntStream.of(rows))
        .table(
            "shortlist",
            shortlist,
            Rows.of(shortlist).where(row -> held.contains(row.text(per.column()))).stream()
                .mapToInt(Rows.Row::index))
        .table("known", known, IntStream.range(0, Math.min(MOST_ROWS, known.size())))
        .json(Resolver.of(candidates.network()));
  }

  private static String header(Candidates candidates, Side side) {
    return side == Side.DISEASE ? "Disease" : candidates.noun(side);
  }
}
