package org.lnclink.association;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;
import org.lnclink.io.table.CellGrid;
import org.lnclink.io.table.FileKind;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/** Reads a table with one row for each report of a link. */
final class PairList {
  private PairList() {}

  static void read(
      CellGrid grid, PairColumns columns, Layout layout, Associations into, Progress progress) {
    columns.resolve(into);
    for (Role role : List.of(Role.LNCRNA, Role.DISEASE)) {
      if (columns.share(columns.column(role), name -> name.matches("[A-Z]\\d\\d(\\.\\d{3})+"))
          > 0.5) {
        throw FileKind.MESH.insteadOf(into.name, "a table of associations");
      }
    }
    Verdicts verdicts = new Verdicts(grid, columns, layout);
    String type =
        Spellings.usualType(
            columns.header(columns.column(Role.LNCRNA)),
            grid.sample(columns.column(Role.LNCRNA), columns.top()));
    // Not inside brackets, where t(8;21) has one.
    Pattern between = Pattern.compile(layout.splitDiseases() ? " ?[;|] ?(?![^(]*\\))" : "\n");
    for (int r = columns.top(); r < grid.height(); r++) {
      progress.check();
      int row = r;
      Function<Role, String> cell =
          role -> {
            String text = columns.has(role) ? grid.text(row, columns.column(role)) : "";
            return CellGrid.isMissing(text) ? "" : text;
          };
      String lncrna = cell.apply(Role.LNCRNA);
      // Files that were joined end to end repeat their header.
      if (grid.isCommentedOut(r)
          || CellGrid.isTotal(grid.text(r, 0))
          || (lncrna.equals(columns.title(columns.column(Role.LNCRNA)))
              && !StringUtils.isNumeric(lncrna))) {
        continue;
      }
      String[] diseases = between.split(cell.apply(Role.DISEASE));
      boolean ownId =
          diseases.length == 1 && columns.column(Role.DISEASE_ID) != columns.column(Role.DISEASE);
      boolean doids =
          columns.has(Role.DISEASE_ID)
              && columns.header(columns.column(Role.DISEASE_ID)).equals("doid");
      UnaryOperator<String> id = text -> doids ? Spellings.doid(text) : text;
      for (String disease : diseases) {
        into.origins.add(grid.tableRow(r));
        into.rows.add(
            new Association(
                lncrna,
                id.apply(disease),
                ownId ? id.apply(cell.apply(Role.DISEASE_ID)) : "",
                cell.apply(Role.SPECIES),
                cell.apply(Role.RNA_TYPE).isEmpty()
                    ? Spellings.typeOf(lncrna, type)
                    : cell.apply(Role.RNA_TYPE),
                lncrna.isEmpty() || disease.isEmpty()
                    ? ""
                    : verdicts.of(
                        r, !(cell.apply(Role.PUBMED) + cell.apply(Role.METHOD)).isEmpty()),
                cell.apply(Role.PUBMED),
                cell.apply(Role.YEAR),
                cell.apply(Role.METHOD)));
      }
    }
    Stream.of(Role.values())
        .filter(columns::has)
        .forEach(
            role ->
                into.columns.put(
                    CaseUtils.toCamelCase(role + "_column", false, '_'),
                    columns.title(columns.column(role))));
    KnownLayout export = columns.export();
    into.facts.put(
        "layout",
        Stream.of(Role.values())
            .filter(columns::has)
            .map(role -> Settings.text(role) + " = " + columns.title(columns.column(role)))
            .collect(
                Collectors.joining(
                    ", ", "pairs: ", export == null ? "" : " (" + export.title() + ")")));
  }
}
