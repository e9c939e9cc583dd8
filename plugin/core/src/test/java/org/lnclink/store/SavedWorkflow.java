package org.lnclink.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;

/** An exported KNIME workflow, read without KNIME. */
final class SavedWorkflow {
  private static final int SNAPPY_HEADER = 16;
  private static final int END_OF_BLOCK = 'a';
  private static final int ESCAPE = 'b';

  private final Map<String, byte[]> files;

  SavedWorkflow(Path archive) throws IOException {
    files = unzip(Files.readAllBytes(archive));
  }

  /** The files whose paths end so, in order. */
  List<String> paths(String ending) {
    return files.keySet().stream().filter(path -> path.endsWith(ending)).toList();
  }

  String text(String path) {
    return new String(files.get(path), StandardCharsets.UTF_8);
  }

  /** The stored form in a port's portobject.zip. */
  InputStream stored(String path) throws IOException {
    return new ByteArrayInputStream(unzip(files.get(path)).get("portObject.file"));
  }

  /** The rows in a table's data.zip; each cell starts with the byte that gives its type. */
  List<List<byte[]>> rows(String path, int columns) throws IOException {
    List<byte[]> blocks = blocks(inflate(unzip(files.get(path)).get("data.bin")));
    // A row is its RowID, then its cells.
    return IntStream.range(0, blocks.size() / (columns + 1))
        .mapToObj(row -> blocks.subList(row * (columns + 1) + 1, (row + 1) * (columns + 1)))
        .toList();
  }

  static DataInputStream content(byte[] cell) {
    return new DataInputStream(new ByteArrayInputStream(cell, 1, cell.length - 1));
  }

  private static byte[] inflate(byte[] data) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(data));
    in.skipNBytes(SNAPPY_HEADER);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    while (in.available() > 0) {
      new SnappyCompressorInputStream(new ByteArrayInputStream(in.readNBytes(in.readInt())))
          .transferTo(out);
    }
    return out.toByteArray();
  }

  private static List<byte[]> blocks(byte[] data) {
    List<byte[]> blocks = new ArrayList<>();
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream(data);
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next == END_OF_BLOCK) {
        blocks.add(block.toByteArray());
        block.reset();
      } else {
        block.write(next == ESCAPE ? in.read() : next);
      }
    }
    return blocks;
  }

  private static Map<String, byte[]> unzip(byte[] archive) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), in.readAllBytes());
      }
    }
    return files;
  }
}
