package org.lnclink.report.page;

import java.util.List;
import java.util.stream.Collectors;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.data.biology.Profiles;
import org.lnclink.report.page.PageTable.Cell;

/** What the tables of biology hold, and which diseases the columns of the last profiles name. */
final class BiologyLists {
  private static final int MOST_COLUMNS = 100;

  private BiologyLists() {}

  static List<PageTable> of(Biology biology) {
    PageTable tables =
        PageTable.of(
            List.of("Table", "Holds"),
            biology.tables().stream()
                .map(table -> List.of(Cell.of(table.title()), Cell.of(contents(table))))
                .toList());
    if (!(biology.tables().get(biology.tables().size() - 1) instanceof Profiles profiles)) {
      return List.of(tables);
    }
    return List.of(
        tables,
        PageTable.of(
            List.of("Column", "Serves any disease named"),
            profiles.conditions().stream()
                .limit(MOST_COLUMNS)
                .map(
                    column ->
                        List.of(
                            Cell.of(column.header()),
                            Cell.of(String.join("; ", column.diseases()))))
                .toList()));
  }

  private static String contents(BiologyValue table) {
    return table.provenance().last().facts().entrySet().stream()
        .map(fact -> fact.getKey() + ": " + fact.getValue())
        .collect(Collectors.joining("; "));
  }
}
