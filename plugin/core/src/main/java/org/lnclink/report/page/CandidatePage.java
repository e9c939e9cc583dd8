package org.lnclink.report.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Confirmations;
import org.lnclink.report.page.Html.Cell;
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
    Html html = new Html("Candidate " + per.other().noun() + "s for each " + per.noun());
    html.paragraph(
        Words.format(
            "Pairs that are not yet known, ranked by the %s model%s. They are predictions to test."
                + " A score orders candidates and is not a probability.",
            candidates.model(),
            candidates.settings().order() == CandidateSettings.Order.SPECIFIC
                ? ", with those first that rank at least twice as high as usual"
                : ""));
    Origins.notices(html, candidates.provenance());
    html.tiles(tiles(candidates));
    int[] rows = rowsThatFit(table);
    if (rows.length < table.size()) {
      html.notice(
          Words.format(
              "This page holds %,d of the %,d candidates, down to rank %d. The candidate table"
                  + " (candidates.tsv) has them all.",
              rows.length,
              table.size(),
              IntStream.of(rows).map(row -> rank(table, row)).max().orElseThrow()));
    }
    html.markup(Html.resource("candidates.html"));
    plain(html, table, rows);
    confirmed(html, candidates.confirmed(), per);
    guide(html, candidates);
    Origins.section(html, candidates.provenance());
    html.markup("<script type=\"application/json\" id=\"data\">" + json(candidates, rows));
    html.markup("</script>\n<script>\n" + Html.resource("candidates.js") + "</script>\n");
    return html.page();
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

  private static List<Cell> tiles(Candidates candidates) {
    Table table = candidates.table();
    Network network = candidates.network();
    long lists = IntStream.range(0, table.size()).filter(row -> rank(table, row) == 1).count();
    List<Cell> tiles = new ArrayList<>();
    tiles.add(
        Html.tile(
            "Candidates for " + Words.count(lists, candidates.settings().per().noun()),
            table.size()));
    tiles.add(
        Html.tile(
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
                    Html.tile(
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

  private static void plain(Html html, Table table, int[] rows) {
    html.markup("<div id=\"plain\">\n");
    html.paragraph(
        "These are the first rows. Open the page in a browser to search and sort them all.");
    html.table(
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
    html.markup("</div>\n");
  }

  private static void confirmed(Html html, Table confirmed, Side per) {
    if (confirmed.size() == 0) {
      return;
    }
    html.heading("Confirmed by the evidence");
    html.paragraph(
        Words.format(
            "The evidence was not used for scoring. A %s counts only if the evidence holds a pair"
                + " that could have been listed for it. An unconfirmed candidate may be untested"
                + " rather than wrong, and well-studied names are confirmed more often: compare"
                + " with the degree model, not only with chance.",
            per == Side.DISEASE ? "disease" : "list"));
    List<String> headers =
        List.of(
            "List", "Top", "Candidates", "Confirmed", "Share", "By chance", "Confirmable pairs");
    Map<Boolean, List<List<Cell>>> rows =
        Rows.of(confirmed).stream()
            .limit(MOST_CONFIRMED_ROWS)
            .collect(
                Collectors.partitioningBy(
                    row -> row.text("name").equals(Confirmations.ALL),
                    Collectors.mapping(CandidatePage::confirmedRow, Collectors.toList())));
    html.table(headers, rows.getOrDefault(true, List.of()));
    html.folded(
        "For each "
            + per.noun()
            + (confirmed.size() > MOST_CONFIRMED_ROWS ? " (the first rows)" : ""),
        () -> html.table(headers, rows.getOrDefault(false, List.of())));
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

  private static void guide(Html html, Candidates candidates) {
    String owner = candidates.settings().per().noun();
    String candidate = candidates.settings().per().other().noun();
    Map<String, String> facts = candidates.provenance().last().facts();
    String[][] entries = {
      {
        "Rank",
        Words.format(
            "The place among this %s's candidates. The range under it comes from %s. It is no"
                + " confidence interval: other training data would move ranks further.",
            owner, facts.getOrDefault(CandidateRanker.RANGE_FACT, ""))
      },
      {
        "Usual rank",
        Words.format(
            "The %1$s's median rank among all %1$ss, over a fixed sample of %2$s. Generic means"
                + " that it ranks high for nearly all of them, so it says little about this one.",
            candidate, facts.getOrDefault(CandidateRanker.SAMPLE_FACT, ""))
      },
      {
        "Specificity",
        Words.format(
            "How far above its usual rank the %s stands here, in doublings: 0 is as usual, and 3 is"
                + " a rank eight times better. Both ranks here count known links too, which Rank"
                + " skips.",
            candidate)
      },
      {
        "Nearest known links",
        "Known for: the lncRNA's known diseases that are most like this disease. Resembles: the"
            + " disease's known lncRNAs that are most like this one. Shared counts the partners that the two have"
            + " in common, and related means close in the ontology. They come from the data, not"
            + " from inside the model, and suggest no mechanism."
      },
      {
        "Known in a subtype",
        "The lncRNA already has a link to a more specific form of this disease, so the pair follows"
            + " from the ontology and is no new finding. Found only when an ontology is given."
      }
    };
    html.heading("How to read the table");
    html.table(
        List.of("Term", "Meaning"),
        List.of(entries).stream().map(one -> List.of(Cell.of(one[0]), Cell.of(one[1]))).toList());
  }

  /** The rows, with each distinct text stated once and referred to by its number. */
  private static String json(Candidates candidates, int[] rows) {
    Table table = candidates.table();
    Map<String, Integer> texts = new LinkedHashMap<>();
    StringJoiner cells = new StringJoiner(",\n", "[", "]");
    for (int row : rows) {
      StringJoiner line = new StringJoiner(",", "[", "]");
      for (int c = 0; c < table.columns().size(); c++) {
        String text = table.text(row, c);
        boolean isText = table.columns().get(c).type() == Table.Type.TEXT;
        line.add(isText ? texts.computeIfAbsent(text, key -> texts.size()).toString() : text);
      }
      cells.add(line.toString());
    }
    return Words.format(
        "{\"per\":%s,\"madeUp\":%b,\"columns\":%s,\"isText\":%s,\n\"texts\":%s,\n\"rows\":%s}",
        quoted(candidates.settings().per().column()),
        candidates.provenance().isMadeUp(),
        table.columns().stream().map(column -> quoted(column.name())).toList(),
        table.columns().stream().map(column -> column.type() == Table.Type.TEXT).toList(),
        texts.keySet().stream().map(CandidatePage::quoted).toList(),
        cells);
  }

  /** A JSON string that cannot end the script element that holds it. */
  private static String quoted(String text) {
    return '"' + StringEscapeUtils.escapeJson(text).replace("<", "\\u003c") + '"';
  }
}
