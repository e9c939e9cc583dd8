package org.lnclink.io.table;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.lnclink.data.Table;

/** Writes tables as UTF-8 with tabs and a header. No text cell can run as a formula. */
public final class Tsv {
  private static final CSVFormat PLAIN = CSVFormat.DEFAULT.builder().setDelimiter('\t').get();
  private static final CSVFormat QUOTED = PLAIN.builder().setQuoteMode(QuoteMode.ALL).get();

  private Tsv() {}

  /** Leaves the stream open. */
  public static void write(Table table, OutputStream stream) throws IOException {
    List<Table.Column> columns = table.columns();
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    StringBuilder line = new StringBuilder();
    for (int row = -1; row < table.size(); row++) {
      for (int c = 0; c < columns.size(); c++) {
        if (row < 0 || columns.get(c).type() == Table.Type.TEXT) {
          append(row < 0 ? columns.get(c).name() : table.text(row, c), line, c == 0);
        } else {
          Decimals.append(c == 0 ? line : line.append('\t'), table.number(row, c));
        }
      }
      out.append(line.append('\n'));
      line.setLength(0);
    }
    out.flush();
  }

  /** A text as it stands in a line. */
  public static String field(String text) {
    StringBuilder field = new StringBuilder();
    try {
      append(text, field, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return field.toString();
  }

  private static void append(String cell, StringBuilder line, boolean first) throws IOException {
    String text = Formulas.guard(cell);
    CSVFormat format = Formulas.hidesFormula(text) ? QUOTED : PLAIN;
    format.print(text.isEmpty() ? null : text, line, first);
  }
}
