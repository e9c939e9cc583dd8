package org.lnclink.io.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.runtime.InputException;

/** Text whose cells are separated by tabs, semicolons, commas, bars or spaces. */
public final class Delimited {
  private static final int SAMPLE = 200;
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?(?=[\\r\\n])");
  private static final Pattern START_LINE = Pattern.compile("(?i)line:? (\\d+)");

  private Delimited() {}

  public static Table parse(String name, String text) {
    FileKind kind = FileKind.of(text.lines().limit(SAMPLE).toList());
    if (kind != null) {
      throw kind.insteadOf(name, "a table");
    }
    Matcher declared = DECLARED.matcher(text);
    boolean isDeclared = declared.lookingAt();
    String body = isDeclared ? text.substring(declared.end()) : text;
    char separator = isDeclared ? declared.group(1).charAt(0) : separator(body);
    requireRoom(name, body, separator);
    List<String[]> rows = new ArrayList<>();
    String fault = split(body, separator, Integer.MAX_VALUE, rows);
    if (!fault.isEmpty()) {
      Matcher line = START_LINE.matcher(fault);
      throw InputException.of(
          "%s, line %s: a quotation mark is not closed, or text follows the closing one.",
          name, line.find() ? line.group(1) : String.valueOf(rows.size() + 1));
    }
    square(name, rows);
    return TableFiles.table(name, rows);
  }

  /**
   * A table of whole lines, as Line Reader or a reader with the wrong separator gives, in cells.
   */
  public static Table cells(Table table) {
    return table.columns().size() != 1
        ? table
        : parse(table.name(), String.join("\n", Lines.of(table)));
  }

  /** The separator that gives the most rows of one width. Names often hold the later ones. */
  private static char separator(String text) {
    char best = '\t';
    long most = 0;
    for (char separator : "\t;,| ".toCharArray()) {
      List<String[]> rows = new ArrayList<>();
      split(text, separator, SAMPLE, rows);
      int width = usualWidth(rows);
      long even = rows.stream().filter(row -> row.length == width && isContent(row)).count();
      if (width > 1 && even > most && (separator != ' ' || most == 0)) {
        best = separator;
        most = even;
        if (separator == '\t' && 2 * even >= rows.stream().filter(Delimited::isContent).count()) {
          break;
        }
      }
    }
    return best;
  }

  private static void requireRoom(String name, String text, char separator) {
    long rows = text.lines().count();
    long cells = rows + StringUtils.countMatches(text, separator);
    Limits.requireShape(name, rows, cells / Math.max(1, rows));
    // Cells of one character share their String.
    long texts = Math.min(cells, Math.max(0, text.length() - 2 * cells)) + rows;
    Limits.requireHeap(
        name, 3L * text.length() + cells * Limits.BYTES_PER_CELL + texts * Limits.BYTES_PER_TEXT);
  }

  /** Adds the rows to the list, and returns the parser's complaint or else empty text. */
  private static String split(String text, char separator, int most, List<String[]> rows) {
    CSVFormat.Builder format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(separator != ' ');
    String fault = split(text, format.get(), most, rows);
    boolean swallowed =
        rows.stream()
            .flatMap(Arrays::stream)
            .anyMatch(cell -> cell.indexOf('\t') >= 0 && cell.indexOf('\n') >= 0);
    if (separator == '\t' && (!fault.isEmpty() || swallowed)) {
      // Databases write tab-separated text unquoted, so there a quotation mark is only a character.
      rows.clear();
      return split(text, format.setQuote(null).get(), most, rows);
    }
    return fault;
  }

  private static String split(String text, CSVFormat format, int most, List<String[]> rows) {
    boolean spaced = format.getDelimiterString().equals(" ");
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        String[] row = record.values();
        if (spaced) {
          row = Arrays.stream(row).filter(cell -> !cell.isEmpty()).toArray(String[]::new);
        }
        for (int c = 0; c < row.length; c++) {
          row[c] =
              row[c].length() == 1
                  ? CharUtils.toString(row[c].charAt(0))
                  : row[c].isEmpty() ? "" : Formulas.unguard(row[c]);
        }
        rows.add(row);
        if (rows.size() >= most) {
          break;
        }
      }
      return "";
    } catch (IOException | UncheckedIOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  /** Refuses ragged rows. Titles above the table and comments may have any width. */
  private static void square(String name, List<String[]> rows) {
    int width = usualWidth(rows);
    int first = 0;
    while (first < rows.size() && (rows.get(first).length < width || !isContent(rows.get(first)))) {
      first++;
    }
    for (int r = 0; r < rows.size(); r++) {
      String[] row = rows.get(r);
      if (row.length == width || filled(row) == 0) {
        continue;
      } else if (!isContent(row)) {
        rows.set(r, new String[0]);
      } else if (r >= first && (row.length < width || filled(row) > width)) {
        throw InputException.of(
            "%s, row %d: it has %d %s where most rows have %d.",
            name, r + 1, row.length, row.length == 1 ? "cell" : "cells", width);
      }
    }
    // R writes no cell above the row names.
    if (first > 0
        && width > 2
        && filled(rows.get(first - 1)) == width - 1
        && rows.stream().anyMatch(row -> filled(row) == width)) {
      String[] header = new String[width];
      header[0] = "";
      System.arraycopy(rows.get(first - 1), 0, header, 1, width - 1);
      rows.set(first - 1, header);
    }
  }

  /** The commonest number of cells in a row, and the larger of two that are as common. */
  private static int usualWidth(List<String[]> rows) {
    Map<Integer, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
    rows.stream()
        .filter(Delimited::isContent)
        .forEach(r -> counts.merge(r.length, 1, Integer::sum));
    if (counts.size() > 1 && rows.size() < 12) {
      // In a very short table, the titles may outnumber the rows.
      counts.remove(1);
    }
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private static boolean isContent(String[] row) {
    return filled(row) > 0 && !CellGrid.isComment(row[0]);
  }

  /** The number of cells up to the last that is not blank. */
  private static int filled(String[] row) {
    int count = row.length;
    while (count > 0 && row[count - 1].isBlank()) {
      count--;
    }
    return count;
  }
}
