package org.lnclink.io.table;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Table;
import org.lnclink.io.source.Cache;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.mozilla.universalchardet.ReaderFactory;

/** Opens files, for the command line and for Data Source. */
public final class TableFiles {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern PACKING =
      Pattern.compile("(?i)(.*/)?(\\.|readme|licen[cs]e).*|.*(/|\\.pdf|\\.md|\\.docx?)");

  private TableFiles() {}

  /**
   * Delimited text, a sheet or a matrix, as text cells under the first row. {@code
   * book.xlsx#Sheet2} names a sheet, and so a MATLAB variable or a zip's member.
   */
  public static Table read(Path file) {
    return open(file, Delimited::parse);
  }

  /**
   * The same, but a GTF or GFF file, which may be gigabytes, is streamed and gives only these of
   * its lines.
   */
  public static Table read(Path file, Predicate<String> wanted) {
    String name = String.valueOf(file.getFileName());
    if (!name.matches("(?i).*\\.g[tf]f3?(\\.gz)?")
        || !Files.isRegularFile(file)
        || !Files.isReadable(file)) {
      return read(file);
    }
    try (InputStream in = Files.newInputStream(file);
        BufferedReader text =
            new BufferedReader(
                new InputStreamReader(
                    name.endsWith("z") ? new GZIPInputStream(in, 1 << 16) : in,
                    StandardCharsets.UTF_8))) {
      return Delimited.parse(name, text.lines().filter(wanted).collect(Collectors.joining("\n")))
          .readFrom(source(name, file, new DigestUtils("SHA-256").digestAsHex(file)));
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(name + ": it is cut short or damaged.", e);
    }
  }

  /** The lines of a text file. A workbook gives its sheet. */
  public static Table lines(Path file) {
    return open(file, (name, text) -> Lines.table(text));
  }

  /** The file itself, where a path names a part of one. */
  public static Path file(Path given) {
    String name = String.valueOf(given.getFileName());
    int mark = Files.exists(given) ? -1 : name.lastIndexOf('#');
    return mark > 0 ? given.resolveSibling(name.substring(0, mark)) : given;
  }

  private static Table open(Path given, BiFunction<String, String, Table> parser) {
    String name = String.valueOf(given.getFileName() == null ? given : given.getFileName());
    String part = file(given).equals(given) ? "" : name.substring(name.lastIndexOf('#') + 1);
    byte[] bytes = bytes(file(given));
    try {
      return decode(name, bytes, part, parser)
          .readFrom(source(name, file(given), DigestUtils.sha256Hex(bytes)));
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new InputException(name + ": it is cut short or damaged.", e);
    }
  }

  private static Source source(String name, Path file, String sha256) throws IOException {
    return new Source(name, sha256, false, Cache.retrieval(file, sha256));
  }

  private static Table decode(
      String name, byte[] bytes, String part, BiFunction<String, String, Table> parser)
      throws IOException {
    if (startsWith(bytes, "\u001f\u008b")) {
      return decode(
          name,
          all(name, new GZIPInputStream(new ByteArrayInputStream(bytes), 1 << 16)),
          part,
          parser);
    } else if (startsWith(bytes, "PK\3\4")) {
      try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
        if (zip.getEntry("[Content_Types].xml") != null) {
          // The XML of a cell is several times the size of its text.
          Limits.requireBytes(name, zip.stream().mapToLong(ZipArchiveEntry::getSize).sum() / 4);
          return table(name, fullest(name, "sheet", Workbooks.sheets(name, bytes, false), part));
        }
        Map<String, ZipArchiveEntry> members = new TreeMap<>();
        zip.stream()
            .filter(entry -> !PACKING.matcher(entry.getName()).matches())
            .forEach(entry -> members.put(entry.getName().replace('/', ':'), entry));
        // The part is the member, or else a sheet of the only member.
        boolean inner = members.size() == 1 && !members.containsKey(part);
        ZipArchiveEntry member = one(name, "member", members, inner ? "" : part);
        return decode(name, all(name, zip.getInputStream(member)), inner ? part : "", parser);
      }
    } else if (startsWith(bytes, "\u00d0\u00cf\u0011\u00e0")) {
      return table(name, fullest(name, "sheet", Workbooks.sheets(name, bytes, true), part));
    } else if (startsWith(bytes, "MATLAB 7.3")) {
      throw InputException.of("%s: MATLAB's format 7.3 is not read. Save it with -v7.", name);
    } else if (startsWith(bytes, "MATLAB 5")) {
      return table(name, fullest(name, "variable", NumericFiles.matlab(name, bytes), part));
    } else if (startsWith(bytes, "\u0093NUMPY")) {
      return table(name, NumericFiles.numpy(name, bytes));
    }
    String text = IOUtils.toString(ReaderFactory.createBufferedReader(bytes, WESTERN));
    if (text.isBlank() || text.chars().limit(4096).filter(c -> c > 0 && c < '\t').count() > 1) {
      throw InputException.of(
          "%s: it is %s.", name, text.isBlank() ? "empty" : "not text, a workbook or a matrix");
    }
    return parser.apply(name, text.replace("\0", ""));
  }

  /** The named part, or else the only one that holds a table. */
  private static List<String[]> fullest(
      String name, String noun, Map<String, List<String[]>> parts, String part) {
    for (int width = 0; width < 2 && part.isEmpty(); width++) {
      int least = width;
      Predicate<List<String[]>> full =
          rows -> rows.stream().filter(row -> row.length > least).count() > least;
      if (parts.values().stream().anyMatch(full)) {
        parts.values().removeIf(full.negate());
      }
    }
    return one(name, noun, parts, part);
  }

  private static <T> T one(String name, String noun, Map<String, T> parts, String part) {
    if (parts.containsKey(part) || (parts.size() == 1 && part.isEmpty())) {
      return parts.getOrDefault(part, parts.values().iterator().next());
    } else if (parts.isEmpty()) {
      throw InputException.of("%s: it holds no table.", name);
    }
    throw InputException.of(
        "%s: %s (%s). Name one, as in \"%s#%s\".",
        name,
        part.isEmpty() ? "several " + noun + "s hold tables" : "it has other " + noun + "s",
        String.join(", ", parts.keySet()),
        StringUtils.substringBeforeLast(name, "#"),
        parts.keySet().iterator().next());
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

  private static byte[] bytes(Path file) {
    if (Files.isDirectory(file)) {
      throw InputException.of("%s: it is a folder, not a file.", file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      Limits.requireBytes(file.toString(), Files.size(file));
      return all(file.toString(), in);
    } catch (NoSuchFileException e) {
      throw new InputException(file + ": there is no such file.", e);
    } catch (AccessDeniedException e) {
      throw new InputException(file + ": there is no permission to read it.", e);
    } catch (IOException e) {
      throw new InputException(file + ": it cannot be read (" + e.getMessage() + ").", e);
    }
  }

  private static byte[] all(String name, InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (IOUtils.copyLarge(in, bytes, 0, 1 << 22) > 0) {
      Limits.requireBytes(name, bytes.size());
    }
    return bytes.toByteArray();
  }

  private static boolean startsWith(byte[] bytes, String signature) {
    return new String(bytes, 0, Math.min(bytes.length, 16), StandardCharsets.ISO_8859_1)
        .startsWith(signature);
  }
}
