package org.lnclink.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.runtime.InputException;

/**
 * A table's cells as they stood in the file, whichever reader made the table: its column names are
 * the first row, unless the reader made them up. Empty rows and columns and comments are left out,
 * and text is clean.
 */
public final class CellGrid {
  /** How far down a header may stand. */
  public static final int TITLE_ROWS = 50;

  private static final int NAMES_ROW = -1;
  private static final Pattern MADE_UP =
      Pattern.compile("column|Col(umn)? ?\\d*|empty_[A-Z]+|Unnamed: \\d+|Row ?ID|<RowID>");
  private static final Pattern REPEAT_MARK = Pattern.compile(" ?\\(#\\d+\\)$");
  private static final Pattern CONTROLS = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}&&\\S]");
  private static final Pattern MISSING =
      Pattern.compile("(?i)n/?a|nan|null|none|-+|\\?|\\.|#N/A|#(REF|VALUE|DIV/0|NUM)!|#NAME\\?");

  private static final Pattern NOTE =
      Pattern.compile("(?i)\\W?(abbreviations?|notes?|sources?|legend) ?:");
  private static final Pattern TOTAL =
      Pattern.compile("All|(?i:(grand |row|col)?(totals?|sums?)[:.]?)");

  private final Table table;
  private final String[] names;
  private final int firstRowNumber;
  private final int[] rows;
  private final int[] columns;

  public CellGrid(Table table) {
    this.table = table;
    names = names(table);
    int width = names.length;
    boolean named = IntStream.range(0, width).anyMatch(c -> !names[c].isEmpty());
    boolean blank = table.columns().stream().allMatch(column -> column.name().isBlank());
    firstRowNumber = named || blank ? 2 : 1;
    rows = IntStream.range(NAMES_ROW, table.size()).filter(this::isContent).toArray();
    columns =
        IntStream.range(0, width)
            .filter(c -> IntStream.of(rows).anyMatch(r -> !raw(r, c).isEmpty()))
            .toArray();
    if (rows.length == 0) {
      throw InputException.of("%s: it is empty.", table.name());
    }
  }

  private static String[] names(Table table) {
    List<String> names = table.columns().stream().map(Table.Column::name).toList();
    int from = !names.isEmpty() && MADE_UP.matcher(names.get(0)).matches() ? 1 : 0;
    boolean lettered = areLetters(names.subList(from, names.size()));
    return names.stream()
        .map(name -> lettered || MADE_UP.matcher(name).matches() ? "" : name)
        .map(name -> clean(REPEAT_MARK.matcher(name).replaceFirst("")))
        .toArray(String[]::new);
  }

  /** Whether these are a spreadsheet's column letters, of which a reader may have skipped some. */
  private static boolean areLetters(List<String> names) {
    int last = 0;
    for (String name : names) {
      int column =
          name.matches("[A-Z]{1,3}") ? name.chars().reduce(0, (sum, c) -> 26 * sum + c - '@') : 0;
      if (column <= last || column > last + 26) {
        return false;
      }
      last = column;
    }
    return true;
  }

  static boolean isComment(String firstCell) {
    return firstCell.startsWith("#")
        || firstCell.startsWith("```")
        || (firstCell.indexOf(':') > 0 && NOTE.matcher(firstCell).lookingAt());
  }

  /** Whether a row as wide as the table starts with a comment sign. A header may, too. */
  public boolean isCommentedOut(int row) {
    return isComment(text(row, 0)) && !isMissing(text(row, 0));
  }

  /** Whether the text is one of the ways to write that a cell has no value. */
  public static boolean isMissing(String text) {
    return text.isEmpty()
        || (text.length() <= 7
            && "nN-?.#".indexOf(text.charAt(0)) >= 0
            && MISSING.matcher(text).matches());
  }

  /** Whether this names a row or column of sums. ALL is a leukaemia, and All is pandas' margin. */
  public static boolean isTotal(String name) {
    return TOTAL.matcher(name).matches();
  }

  private boolean isContent(int row) {
    for (int c = 0; c < names.length; c++) {
      String text = raw(row, c);
      if (!text.isEmpty() && (c > 0 || !isComment(text))) {
        return true;
      }
    }
    return false;
  }

  private String raw(int row, int column) {
    return row == NAMES_ROW ? names[column] : clean(table.text(row, column));
  }

  public static String clean(String cell) {
    String text = cell;
    for (int i = 0; i < cell.length(); i++) {
      if (Character.isISOControl(cell.charAt(i))) {
        text = CONTROLS.matcher(cell).replaceAll("");
        break;
      }
    }
    return text.isEmpty() ? text : Formulas.unguard(Names.clean(text));
  }

  public Table table() {
    return table;
  }

  public int height() {
    return rows.length;
  }

  public int width() {
    return columns.length;
  }

  /** The row's number in the table, or -1 where a reader took it for the names of the columns. */
  public int tableRow(int row) {
    return rows[row];
  }

  /** The column as the table has it. */
  public Table.Column column(int column) {
    return table.columns().get(columns[column]);
  }

  /** The column's number in the file, from 1. */
  public int columnNumber(int column) {
    return columns[column] + 1;
  }

  public String text(int row, int column) {
    return raw(rows[row], columns[column]);
  }

  /** The cell's number, or NaN where it is empty or other text. */
  public double number(int row, int column) {
    if (rows[row] != NAMES_ROW && column(column).type() != Table.Type.TEXT) {
      return table.number(rows[row], columns[column]);
    }
    return Numbers.parse(text(row, column));
  }

  public List<String> row(int row) {
    return IntStream.range(0, width()).mapToObj(c -> text(row, c)).toList();
  }

  public int filled(int row) {
    return (int) row(row).stream().filter(text -> !text.isEmpty()).count();
  }

  /** A column's cells from this row down. */
  public List<String> cells(int column, int from) {
    return IntStream.range(from, height()).mapToObj(r -> text(r, column)).toList();
  }

  /** The share of a column's {@link #sample} that passes the test. */
  public double share(int column, int from, Predicate<String> test) {
    return share(sample(column, from), test);
  }

  /** The number of rows among which a header may stand. */
  public int head() {
    return Math.min(height(), TITLE_ROWS);
  }

  /** Up to 300 of a column's values, evenly spread from this row down. */
  public List<String> sample(int column, int from) {
    List<String> values = new ArrayList<>();
    for (int r = from; r < height(); r += 1 + (height() - from) / 300) {
      String text = text(r, column);
      if (!isMissing(text)) {
        values.add(text);
      }
    }
    return values;
  }

  /** The share of the values that pass the test, and 0 where there are none. */
  public static double share(List<String> values, Predicate<String> test) {
    return values.stream().filter(test).count() / (double) Math.max(1, values.size());
  }

  /** The file and row, for a message. */
  public String place(int row) {
    return table.name() + ", row " + (rows[row] + firstRowNumber);
  }

  public String place(int row, int column) {
    return place(row) + ", column " + columnNumber(column);
  }
}
