package org.lnclink.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.lnclink.data.Table;
import org.lnclink.runtime.InputException;

/** A text file as a table of one column. */
public final class Lines {
  public static final List<Table.Column> COLUMNS = List.of(Table.Column.text("line"));

  /** A column name that only a file's first line would be: a reader took it for a header. */
  private static final Pattern CONTENT =
      Pattern.compile("[>\\[!#].*|(?!Column \\d+$).*[:;,|\\s].*");

  private Lines() {}

  public static Table table(String text) {
    Table.Builder table = Table.builder(COLUMNS);
    text.lines().forEach(table::cell);
    return table.build();
  }

  /** The lines of a table of one column. The index of each is its line number less one. */
  public static List<String> of(Table table) {
    List<String> lines = new ArrayList<>();
    String header = table.columns().get(0).name().replace("\uFEFF", "");
    if (CONTENT.matcher(header).matches()) {
      lines.add(header);
    }
    for (int row = 0; row < table.size(); row++) {
      lines.add(table.text(row, 0).replace("\uFEFF", ""));
    }
    lines.replaceAll(line -> line.startsWith("```") ? "" : line);
    if (lines.stream().allMatch(String::isBlank)) {
      throw InputException.of("%s: it is empty.", table.name());
    }
    return lines;
  }
}
