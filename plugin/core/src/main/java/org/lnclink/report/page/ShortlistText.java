package org.lnclink.report.page;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.RnaType;
import org.lnclink.data.Rows;
import org.lnclink.data.Rows.Row;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.ListKind;
import org.lnclink.runtime.Words;

/** The short lists in words, for the terminal and the page. */
public final class ShortlistText {
  /** With more lists than this, a terminal gets names without reasons. */
  private static final int MOST_IN_FULL = 2;

  private static final int MOST_SHOWN = 5;
  private static final int KNOWN_SHOWN = 8;
  private static final int WIDEST_REASON = 110;

  /** What the page says about one kind of list. */
  record Heading(String key, String title, String meaning, String whyEmpty) {}

  private final Candidates candidates;
  private final Side per;
  private final Map<String, Rows> byOwner = new LinkedHashMap<>();

  ShortlistText(Candidates candidates) {
    this.candidates = candidates;
    per = candidates.settings().per();
    Rows.of(candidates.shortlist()).stream()
        .collect(
            Collectors.groupingBy(
                row -> row.text(per.column()), LinkedHashMap::new, Collectors.toList()))
        .forEach((owner, rows) -> byOwner.put(owner, new Rows(rows)));
  }

  /** The lists of the first owners, as lines for a terminal. */
  public static String preview(Candidates candidates) {
    ShortlistText text = new ShortlistText(candidates);
    List<String> owners = text.owners();
    StringBuilder lines = new StringBuilder();
    owners.stream()
        .limit(MOST_SHOWN)
        .forEach(owner -> text.append(owner, owners.size() <= MOST_IN_FULL, lines));
    if (owners.size() > MOST_SHOWN) {
      lines.append(
          Words.format(
              "shortlist.tsv and the page have the lists of all %s, with reasons.\n\n",
              Words.count(owners.size(), candidates.noun(text.per))));
    }
    return lines.toString();
  }

  /**
   * Those that have lists: as they were asked for, or else those with the most papers first. One
   * screen can give a name the most links.
   */
  List<String> owners() {
    Network network = candidates.network();
    Cells cells = network.cells();
    Map<String, Set<String>> papers = new HashMap<>();
    for (int link = 0; candidates.settings().chosen(per).isEmpty() && link < cells.size(); link++) {
      List<String> ids = Paper.latestIds(network.papers(link));
      papers
          .computeIfAbsent(
              network
                  .names(per)
                  .get(per == Side.DISEASE ? cells.columnOf(link) : cells.rowOf(link)),
              unused -> new HashSet<>())
          .addAll(ids.isEmpty() ? List.of("link " + link) : ids);
    }
    return byOwner.keySet().stream()
        .sorted(Comparator.comparingInt(owner -> -papers.getOrDefault(owner, Set.of()).size()))
        .toList();
  }

  Heading heading(ListKind kind) {
    String owner = candidates.noun(per);
    String candidate = candidates.noun(per.other());
    String title = Words.capital(kind.key());
    return switch (kind) {
      case LIKELY ->
          new Heading(
              kind.key(),
              title,
              "Most likely to be reported next. Well-studied names lead.",
              "None.");
      case SPECIFIC ->
          new Heading(
              kind.key(),
              title,
              Words.format("Ranked much higher for this %s than for others.", owner),
              Words.format(
                  "None: the model ranks the %ss here much as it does for any %s.",
                  candidate, owner));
      case UNSTUDIED ->
          new Heading(
              kind.key(),
              title,
              Words.format("With no link to any %s in these tables.", owner),
              per == Side.DISEASE && RnaType.of(candidates.network()) == RnaType.LNCRNA
                  ? "None: links cannot rank a gene that has none. Give the Link Ranker a gene catalogue and profiles."
                  : Words.format(
                      "None: the model cannot tell apart %ss that have no link.", candidate));
    };
  }

  private Rows list(String owner, ListKind kind) {
    return Objects.requireNonNull(byOwner.get(owner)).where("list", kind.key());
  }

  /** How often such a list came true, or why that is not known; empty text for an empty list. */
  String record(String owner, ListKind kind) {
    Rows list = list(owner, kind);
    if (list.isEmpty()) {
      return "";
    }
    Row row = list.list().get(0);
    if (!row.has("earlier_until")) {
      return "Not checked on earlier links: "
          + candidates
              .provenance()
              .last()
              .get(CandidateRanker.NOT_CHECKED)
              .orElse("no such list could be made then")
          + ".";
    }
    double listed = row.number("pooled_listed");
    return Words.format(
        "Made from the links up to %s, such lists came true in %s (%,.0f of %,.0f, for %s); by chance %s%s. %s",
        row.text("earlier_until"),
        Words.percent(row.number("pooled_came_true") / listed),
        row.number("pooled_came_true"),
        listed,
        Words.count((long) row.number("pooled_lists"), candidates.noun(per)),
        small(row.number("pooled_by_chance") / listed),
        kind == ListKind.UNSTUDIED
            ? ""
            : ", and among the equally studied " + small(row.number("pooled_by_degree") / listed),
        row.has("earlier_listed")
            ? Words.format(
                "For this %s: %s of %s.",
                candidates.noun(per), row.text("earlier_came_true"), row.text("earlier_listed"))
            : "This " + candidates.noun(per) + " had no list to check then.");
  }

  private static String small(double share) {
    return share > 0 && share < 0.001 ? Words.format("%.3f%%", 100 * share) : Words.percent(share);
  }

  private void append(String owner, boolean inFull, StringBuilder lines) {
    Row first = list(owner, ListKind.LIKELY).list().get(0);
    lines.append(Words.format("== %s ==\n", name(first, per)));
    List<String> known = KnownPairs.mostReported(candidates.network(), per, owner);
    if (!known.isEmpty()) {
      lines.append(
          Words.format(
              "Already known (%,d): %s%s\n",
              known.size(),
              String.join(", ", known.subList(0, Math.min(KNOWN_SHOWN, known.size()))),
              known.size() > KNOWN_SHOWN ? ", ..." : ""));
    }
    for (ListKind kind : ListKind.values()) {
      Rows list = list(owner, kind);
      Heading heading = heading(kind);
      if (list.isEmpty()) {
        lines.append(Words.format("%s. %s\n", heading.title(), heading.whyEmpty()));
      } else if (inFull) {
        lines.append(
            Words.format(
                "%s. %s\n  %s\n", heading.title(), heading.meaning(), record(owner, kind)));
        int width = list.stream().mapToInt(row -> name(row, per.other()).length()).max().orElse(1);
        for (Row row : list.list()) {
          lines
              .append(
                  Words.format(
                          "  %2s  %-" + width + "s  %s",
                          row.text("rank"),
                          name(row, per.other()),
                          reasons(row))
                      .stripTrailing())
              .append('\n');
        }
      } else {
        lines.append(
            Words.format(
                "%s: %s\n  %s\n",
                heading.title(),
                list.stream().map(row -> name(row, per.other())).collect(Collectors.joining(", ")),
                record(owner, kind)));
      }
    }
    lines.append('\n');
  }

  private String name(Row row, Side side) {
    String name = row.text(side.column());
    String label = side == Side.DISEASE ? row.text("disease_label") : "";
    return Words.isId(name) && !label.isEmpty() ? name + " " + label : name;
  }

  /** The first of each kind of reason, without its remark in brackets. */
  private static String reasons(Row row) {
    StringJoiner text = new StringJoiner("; ");
    for (List<String> reason :
        List.of(
            List.of("confirmed_by", "confirmed by "),
            List.of("fold_change", ""),
            List.of("supporting_diseases", "known for "),
            List.of("neighbour", "near "),
            List.of("tissue", ""))) {
      String first = row.text(reason.get(0)).replaceFirst("( \\([^()]*\\))?(; .*|$)", "");
      if (!first.isEmpty() && text.length() + first.length() <= WIDEST_REASON) {
        text.add(reason.get(1) + first);
      }
    }
    return text.toString();
  }
}
