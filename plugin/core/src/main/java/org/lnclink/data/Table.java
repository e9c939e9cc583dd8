package org.lnclink.data;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.provenance.Retrieval;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;

/** Rows under typed columns: what a KNIME table or a TSV file is to a stage. */
public final class Table {
  /** What a column holds. */
  public enum Type {
    TEXT,
    INTEGER,
    NUMBER
  }

  /**
   * @param properties text that travels with the column through other KNIME nodes
   */
  public record Column(String name, Type type, Map<String, String> properties) {
    Column with(String property, String value) {
      Map<String, String> more = new TreeMap<>(properties);
      more.put(property, value);
      return new Column(name, type, more);
    }

    public static Column text(String name) {
      return new Column(name, Type.TEXT, Map.of());
    }

    public static Column integer(String name) {
      return new Column(name, Type.INTEGER, Map.of());
    }

    public static Column number(String name) {
      return new Column(name, Type.NUMBER, Map.of());
    }
  }

  /** The column property that marks the tables of the built-in example. */
  public static final String MADE_UP = "org.lnclink.madeUp";

  /** The column property that says which download a table goes back to. */
  public static final String RETRIEVAL = "org.lnclink.retrieval";

  private final List<Column> columns;
  private final int size;
  private final String[][] texts;
  private final double[][] numbers;
  private final String name;
  private final @Nullable String fileHash;

  private Table(
      List<Column> columns,
      int size,
      String[][] texts,
      double[][] numbers,
      String name,
      @Nullable String fileHash) {
    this.columns = columns;
    this.size = size;
    this.texts = texts;
    this.numbers = numbers;
    this.name = name;
    this.fileHash = fileHash;
  }

  public static Builder builder(List<Column> columns) {
    return new Builder(List.copyOf(columns));
  }

  public static Builder builder(Column... columns) {
    return new Builder(List.of(columns));
  }

  public List<Column> columns() {
    return columns;
  }

  /** The number of rows. */
  public int size() {
    return size;
  }

  /** The column with this header, ignoring case and stray spaces; else {@link Names#ABSENT}. */
  public int indexOf(String header) {
    for (int c = 0; c < columns.size(); c++) {
      if (columns.get(c).name().equals(header)) {
        return c;
      }
    }
    return columns.stream().map(Column::name).map(Names::key).toList().indexOf(Names.key(header));
  }

  /** The column with this header, which the table must have. */
  public int require(String header) {
    int index = indexOf(header);
    if (index == Names.ABSENT) {
      throw InputException.of("%s: there is no column \"%s\".", name, header);
    }
    return index;
  }

  public boolean isMissing(int row, int column) {
    return isText(column) ? texts[column][row].isEmpty() : Double.isNaN(numbers[column][row]);
  }

  /** Any cell as text: empty where it is missing, and a whole number without a point. */
  public String text(int row, int column) {
    if (isText(column)) {
      return texts[column][row];
    }
    double value = numbers[column][row];
    if (Double.isNaN(value)) {
      return "";
    } else if (value == Math.rint(value) && Math.abs(value) < 1e15) {
      return Long.toString((long) value);
    }
    return value == (float) value ? Float.toString((float) value) : Double.toString(value);
  }

  /** Any cell as a number: NaN where it is missing, and an error where it is other text. */
  public double number(int row, int column) {
    if (!isText(column)) {
      return numbers[column][row];
    }
    String text = texts[column][row];
    try {
      return text.isEmpty() ? Double.NaN : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw InputException.of(
          "%s, row %d, column \"%s\": \"%s\" is not a number.",
          name, row + 1, columns.get(column).name(), text);
    }
  }

  /** What messages call this table. */
  public String name() {
    return name;
  }

  /** This table with further columns, whose cells are all missing. */
  public Table withEmpty(List<Column> more) {
    String[] blanks = new String[size];
    double[] gaps = new double[size];
    Arrays.fill(blanks, "");
    Arrays.fill(gaps, Double.NaN);
    return new Table(
        Stream.concat(columns.stream(), more.stream()).toList(),
        size,
        ArrayUtils.addAll(texts, Collections.nCopies(more.size(), blanks).toArray(String[][]::new)),
        ArrayUtils.addAll(numbers, Collections.nCopies(more.size(), gaps).toArray(double[][]::new)),
        name,
        fileHash);
  }

  public Fields fields() {
    List<Fields> parts = new ArrayList<>();
    for (int c = 0; c < columns.size(); c++) {
      Fields column =
          new Fields().put("name", columns.get(c).name()).put("type", columns.get(c).type().name());
      parts.add(
          isText(c)
              ? column.putTexts("cells", Arrays.asList(texts[c]).subList(0, size))
              : column.put("cells", Arrays.copyOf(numbers[c], size)));
    }
    return new Fields().put("rows", size).putParts("columns", parts);
  }

  /** The table without its columns' properties. */
  public static Table from(Fields fields) {
    List<Fields> parts = fields.parts("columns");
    List<Column> columns =
        parts.stream()
            .map(part -> new Column(part.text("name"), Type.valueOf(part.text("type")), Map.of()))
            .toList();
    String[][] texts = new String[parts.size()][0];
    double[][] numbers = new double[parts.size()][0];
    for (int c = 0; c < parts.size(); c++) {
      if (columns.get(c).type() == Type.TEXT) {
        texts[c] = parts.get(c).texts("cells").toArray(String[]::new);
      } else {
        numbers[c] = parts.get(c).doubles("cells");
      }
    }
    return new Table(columns, fields.integer("rows"), texts, numbers, "the table", null);
  }

  /** The same table under another name. */
  public Table named(String newName) {
    return new Table(columns, size, texts, numbers, newName, fileHash);
  }

  /** The same table, known to come from this file. */
  public Table readFrom(Source file) {
    List<Column> marked = new ArrayList<>(columns);
    file.retrieval()
        .ifPresent(
            download -> marked.replaceAll(column -> column.with(RETRIEVAL, download.line())));
    return new Table(List.copyOf(marked), size, texts, numbers, file.name(), file.sha256());
  }

  /** The file that it was read from, or else its name and the hash of its cells. */
  public Source source() {
    boolean madeUp = columns.stream().anyMatch(column -> column.properties().containsKey(MADE_UP));
    Optional<Retrieval> retrieval =
        columns.stream()
            .flatMap(
                column -> Retrieval.parse(column.properties().getOrDefault(RETRIEVAL, "")).stream())
            .findFirst();
    if (fileHash != null) {
      return new Source(name, fileHash, madeUp, retrieval);
    }
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (int column = 0; column < columns.size(); column++) {
      StringBuilder cells = new StringBuilder(columns.get(column).name());
      for (int row = 0; row < size; row++) {
        cells.append('\0').append(text(row, column));
      }
      digest.update(cells.append('\1').toString().getBytes(StandardCharsets.UTF_8));
    }
    return new Source(name, HexFormat.of().formatHex(digest.digest()), madeUp, retrieval);
  }

  private boolean isText(int column) {
    return columns.get(column).type() == Type.TEXT;
  }

  /** Collects rows, whole or cell by cell from left to right. */
  public static final class Builder {
    private final List<Column> columns;
    private final String[][] texts;
    private final double[][] numbers;
    private int size;
    private int column;

    private Builder(List<Column> columns) {
      this.columns = columns;
      texts = new String[columns.size()][0];
      numbers = new double[columns.size()][0];
    }

    /** Adds a row of Strings and Numbers, with null for a missing cell. */
    public Builder row(@Nullable Object... cells) {
      if (cells.length != columns.size()) {
        throw new IllegalArgumentException("A row needs " + columns.size() + " cells.");
      }
      for (Object cell : cells) {
        if (columns.get(column).type() == Type.TEXT) {
          cell(cell == null ? "" : cell.toString());
        } else {
          cell(cell == null ? Double.NaN : ((Number) cell).doubleValue());
        }
      }
      return this;
    }

    /** Adds the next cell, of a text column. */
    public Builder cell(String text) {
      if (size == texts[column].length) {
        texts[column] = Arrays.copyOf(texts[column], grown(true));
      }
      texts[column][size] = text;
      return advance();
    }

    /** Adds the next cell, of a column of integers or numbers. */
    public Builder cell(double number) {
      if (size == numbers[column].length) {
        numbers[column] = Arrays.copyOf(numbers[column], grown(false));
      }
      numbers[column][size] = number;
      return advance();
    }

    private int grown(boolean text) {
      if (text != (columns.get(column).type() == Type.TEXT)) {
        throw new IllegalArgumentException("Wrong type for " + columns.get(column).name());
      }
      return size + size / 2 + 16;
    }

    private Builder advance() {
      if (++column == columns.size()) {
        column = 0;
        size++;
      }
      return this;
    }

    public Table build() {
      return new Table(columns, size, texts.clone(), numbers.clone(), "the table", null);
    }
  }
}
