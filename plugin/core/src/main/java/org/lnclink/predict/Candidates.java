package org.lnclink.predict;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Words;

/**
 * Ranked pairs that are not yet known, with their reasons.
 *
 * @param table has {@link CandidateRanker#COLUMNS}
 * @param confirmed has {@link CandidateRanker#CONFIRMED_COLUMNS}; empty without evidence
 * @param shortlist has {@link Shortlists#COLUMNS}
 * @param among the user's own list with each row's status; empty where none was given
 * @param model the name of the model that scored them
 * @param network the links that it learned from
 */
public record Candidates(
    Table table,
    Table confirmed,
    Table shortlist,
    Table among,
    String model,
    Network network,
    CandidateSettings settings,
    Provenance provenance) {
  private static final int WIDEST = 44;

  /** What the names of one side are: diseases, or lncRNAs, miRNAs and so on. */
  public String noun(Side side) {
    return RnaType.noun(network, side);
  }

  /** The first rows as aligned lines, for a terminal. */
  public String preview(int rows) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("disease", "rank", "lncrna", "score", "notes"));
    for (int row = 0; row < Math.min(rows, table.size()); row++) {
      lines.add(
          List.of(
              Words.shortened(disease(row), WIDEST),
              text(row, "rank"),
              text(row, "lncrna"),
              Words.format("%.4g", table.number(row, table.require("score"))),
              notes(row)));
    }
    StringBuilder format = new StringBuilder();
    for (int column = 0; column < 4; column++) {
      int c = column;
      int width = lines.stream().mapToInt(line -> line.get(c).length()).max().orElseThrow();
      format.append(column % 2 == 0 ? "%-" : "%").append(width).append("s  ");
    }
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      text.append(Words.format(format + "%s", line.toArray()).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private String disease(int row) {
    String name = text(row, "disease");
    String label = text(row, "disease_label");
    return Words.isId(name) && !label.isEmpty() ? name + " " + label : name;
  }

  private String notes(int row) {
    List<String> notes = new ArrayList<>();
    if (!text(row, "confirmed_by").isEmpty()) {
      notes.add("confirmed by " + text(row, "confirmed_by"));
    }
    if (!text(row, "known_subtypes").isEmpty()) {
      notes.add("known in a subtype");
    } else if (!text(row, "known_as").isEmpty()) {
      notes.add("known as " + text(row, "known_as"));
    }
    if (text(row, "generic").equals("yes")) {
      notes.add("no higher than usual");
    }
    return String.join(", ", notes);
  }

  private String text(int row, String header) {
    return table.text(row, table.require(header));
  }
}
