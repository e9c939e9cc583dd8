package org.lnclink.association;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.FileKind;
import org.lnclink.io.table.Labels;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Reads a table with one row for each report of a link. */
final class PairList {
  private PairList() {}

  static void read(CellGrid grid, PairColumns columns, Associations into, Progress progress) {
    columns.resolve();
    for (Role role : List.of(Role.LNCRNA, Role.DISEASE)) {
      List<String> names = grid.sample(columns.column(role), columns.top());
      if (CellGrid.share(names, name -> name.matches("[A-Z]\\d\\d(\\.\\d{3})+")) > 0.5) {
        throw FileKind.MESH.insteadOf(into.name, "a table of associations");
      }
    }
    for (int r = columns.top(); r < grid.height(); r++) {
      progress.check();
      if (!columns.repeatsHeader(r) && !grid.isCommentedOut(r)) {
        into.rows.add(row(grid, columns, r));
      }
    }
    List<String> used = new ArrayList<>();
    for (Role role : Role.values()) {
      if (columns.has(role)) {
        used.add(Settings.text(role) + " = " + columns.title(columns.column(role)));
      }
    }
    into.facts.put("layout", "pairs: " + String.join(", ", used));
    into.warnings.addAll(columns.warnings());
    into.unmetColumns.addAll(columns.unmet());
  }

  private static Association row(CellGrid grid, PairColumns columns, int row) {
    Function<Role, String> cell =
        role -> {
          String text = columns.has(role) ? grid.text(row, columns.column(role)) : "";
          return CellGrid.isMissing(text) ? "" : text;
        };
    String lncrna = cell.apply(Role.LNCRNA);
    String disease = cell.apply(Role.DISEASE);
    String label = "";
    if (columns.has(Role.LABEL) && !lncrna.isEmpty() && !disease.isEmpty()) {
      double value = Labels.parse(cell.apply(Role.LABEL));
      if (Double.isNaN(value) || value != Math.rint(value)) {
        throw InputException.of(
            "%s: the label \"%s\" is not 1 or 0. If that column holds no labels, set"
                + " %s to none.",
            grid.place(row, columns.column(Role.LABEL)),
            grid.text(row, columns.column(Role.LABEL)),
            columns.layout().key("labelColumn"));
      }
      label = value > 0 ? "1" : "0";
    }
    return new Association(
        lncrna,
        disease,
        columns.column(Role.DISEASE_ID) == columns.column(Role.DISEASE)
            ? ""
            : cell.apply(Role.DISEASE_ID),
        cell.apply(Role.SPECIES),
        cell.apply(Role.RNA_TYPE),
        label,
        cell.apply(Role.PUBMED),
        cell.apply(Role.YEAR),
        cell.apply(Role.METHOD));
  }
}
