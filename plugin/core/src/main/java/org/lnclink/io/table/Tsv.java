package org.lnclink.io.table;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lnclink.data.Table;

/** Writes tables as UTF-8 with tabs and a header. No text cell can run as a formula. */
public final class Tsv {
  private static final int CHUNK = 1 << 16;

  private Tsv() {}

  public static String text(Table table) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(table, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** Leaves the stream open. */
  public static void write(Table table, OutputStream stream) throws IOException {
    List<Table.Column> columns = table.columns();
    StringBuilder out = new StringBuilder();
    for (int row = -1; row < table.size(); row++) {
      for (int c = 0; c < columns.size(); c++) {
        if (row < 0) {
          append(out, columns.get(c).name());
        } else if (columns.get(c).type() == Table.Type.TEXT) {
          append(out, table.text(row, c));
        } else {
          Numbers.append(out, table.number(row, c));
        }
        out.append(c == columns.size() - 1 ? '\n' : '\t');
      }
      if (out.length() > CHUNK || row == table.size() - 1) {
        stream.write(out.toString().getBytes(StandardCharsets.UTF_8));
        out.setLength(0);
      }
    }
    stream.flush();
  }

  private static void append(StringBuilder out, String cell) {
    String text = Formulas.guard(cell);
    if (needsQuotes(text)) {
      out.append('"').append(text.replace("\"", "\"\"")).append('"');
    } else {
      out.append(text);
    }
  }

  private static boolean needsQuotes(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // A spreadsheet may split at commas and semicolons too.
      boolean splits = (c == ',' || c == ';') && Formulas.startsFormula(text, i + 1);
      if (c == '\t' || c == '\n' || c == '\r' || c == '"' || splits) {
        return true;
      }
    }
    return false;
  }
}
