package org.lnclink.io.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.lnclink.data.Table;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;

/** Opens files for the command line, as KNIME's own readers do for the nodes. */
public final class TableFiles {
  private static final String GZIP = "1f8b";
  private static final String XLSX = "504b0304";
  private static final String XLS = "d0cf11e0";

  private TableFiles() {}

  /**
   * Delimited text or a workbook's sheet, as text cells under the first row. {@code
   * book.xlsx#Sheet2} names a sheet.
   */
  public static Table read(Path file) {
    return open(file, Delimited::parse);
  }

  /** The lines of a text file. A workbook gives its sheet. */
  public static Table lines(Path file) {
    return open(file, (name, text) -> Lines.table(text));
  }

  private static Table open(Path given, BiFunction<String, String, Table> parser) {
    String name = String.valueOf(given.getFileName() == null ? given : given.getFileName());
    int mark = Files.exists(given) ? -1 : name.lastIndexOf('#');
    Path file = mark > 0 ? given.resolveSibling(name.substring(0, mark)) : given;
    String sheet = mark > 0 ? name.substring(mark + 1) : "";
    byte[] bytes = bytes(file, name);
    Source source = new Source(name, DigestUtils.sha256Hex(bytes));
    if (startsWith(bytes, GZIP)) {
      bytes = unpack(bytes, name);
    }
    if (startsWith(bytes, XLSX) || startsWith(bytes, XLS)) {
      return table(name, Workbooks.rows(name, bytes, startsWith(bytes, XLS), sheet))
          .readFrom(source);
    }
    return parser.apply(name, text(bytes, name)).readFrom(source);
  }

  /** The rows as a table under the first of them. Short rows are filled with empty cells. */
  public static Table table(String name, List<String[]> rows) {
    int width = rows.stream().mapToInt(row -> row.length).max().orElse(0);
    if (width == 0) {
      throw InputException.of("%s: it is empty.", name);
    }
    Limits.requireShape(name, rows.size(), width);
    Limits.requireHeap(name, (long) Limits.BYTES_PER_CELL * rows.size() * width);
    List<Table.Column> columns = new ArrayList<>();
    for (int c = 0; c < width; c++) {
      columns.add(Table.Column.text(c < rows.get(0).length ? rows.get(0)[c] : ""));
    }
    Table.Builder table = Table.builder(columns);
    for (String[] row : rows.subList(1, rows.size())) {
      for (int c = 0; c < width; c++) {
        table.cell(c < row.length ? row[c] : "");
      }
    }
    return table.build().named(name);
  }

  private static byte[] bytes(Path file, String name) {
    if (Files.isDirectory(file)) {
      throw InputException.of("%s: it is a folder, not a file.", file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      Limits.requireBytes(name, Files.size(file));
      byte[] bytes = in.readNBytes(Limits.BYTES + 1);
      Limits.requireBytes(name, bytes.length);
      return bytes;
    } catch (NoSuchFileException e) {
      throw new InputException(file + ": there is no such file.", e);
    } catch (AccessDeniedException e) {
      throw new InputException(file + ": there is no permission to read it.", e);
    } catch (IOException e) {
      throw new InputException(file + ": it cannot be read (" + e.getMessage() + ").", e);
    }
  }

  private static byte[] unpack(byte[] packed, String name) {
    try (InputStream measured = new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16);
        InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16)) {
      long size =
          IOUtils.consume(
              BoundedInputStream.builder()
                  .setInputStream(measured)
                  .setMaxCount(Limits.BYTES + 1L)
                  .get());
      Limits.requireBytes(name, size);
      return in.readAllBytes();
    } catch (IOException e) {
      throw new InputException(name + ": the gzip file is cut short or damaged.", e);
    }
  }

  private static String text(byte[] bytes, String name) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(buffer).toString();
      text = text.startsWith("\uFEFF") ? text.substring(1) : text;
      if (text.isBlank()) {
        throw InputException.of("%s: it is empty.", name);
      }
      return text;
    } catch (CharacterCodingException e) {
      long line = 1 + IntStream.range(0, buffer.position()).filter(i -> bytes[i] == '\n').count();
      throw InputException.of(
          "%s, line %d: this is not UTF-8 text or an Excel workbook. Save it as UTF-8 (in Excel,"
              + " \"CSV UTF-8\").",
          name, line);
    }
  }

  private static boolean startsWith(byte[] bytes, String hex) {
    byte[] start = HexFormat.of().parseHex(hex);
    return Arrays.equals(Arrays.copyOf(bytes, start.length), start);
  }
}
