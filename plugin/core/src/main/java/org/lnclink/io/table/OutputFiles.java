package org.lnclink.io.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.lnclink.data.Table;
import org.lnclink.runtime.InputException;

/**
 * Writes several files so that a failure leaves earlier output whole: each is written beside its
 * place, and none is moved there until all are complete.
 */
public final class OutputFiles {
  /** What goes into one file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Map<Path, Content> files = new LinkedHashMap<>();

  public OutputFiles add(Path file, Content content) {
    files.put(file, content);
    return this;
  }

  public OutputFiles table(Path file, Table table) {
    return add(file, out -> Tsv.write(table, out));
  }

  public OutputFiles text(Path file, String text) {
    return bytes(file, text.getBytes(StandardCharsets.UTF_8));
  }

  public OutputFiles bytes(Path file, byte[] bytes) {
    return add(file, out -> out.write(bytes));
  }

  public void write() {
    Map<Path, Path> drafts = new LinkedHashMap<>();
    Path file = Path.of("");
    try {
      for (Map.Entry<Path, Content> entry : files.entrySet()) {
        file = entry.getKey();
        draft(file, entry.getValue(), drafts);
      }
      for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
        file = draft.getValue();
        Files.move(draft.getKey(), file, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw new InputException(file + ": it cannot be written (" + cause(e) + ").", e);
    } finally {
      drafts.keySet().forEach(draft -> draft.toFile().delete());
    }
  }

  private static void draft(Path file, Content content, Map<Path, Path> drafts) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      // A pipe or a device must be written to, not replaced. A folder fails here.
      try (OutputStream out = Files.newOutputStream(file)) {
        content.writeTo(out);
      }
      return;
    }
    Path place = exists ? file.toRealPath() : file.toAbsolutePath();
    Path draft = place.resolveSibling(".lnclink-" + UUID.randomUUID() + ".part");
    Path folder = place.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    drafts.put(draft, place);
    try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
      if (exists && Files.getFileAttributeView(place, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(place));
      }
      content.writeTo(out);
    }
  }

  private static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "no permission";
    } else if (e instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is a file, not a folder";
    } else if (e instanceof FileSystemException fault) {
      return fault.getReason() == null ? "its folder cannot be made" : fault.getReason();
    }
    return String.valueOf(e.getMessage());
  }
}
