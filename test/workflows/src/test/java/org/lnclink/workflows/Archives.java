package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks into what the build has packed. */
final class Archives {
  interface Visitor {
    void visit(String path, InputStream content) throws IOException;
  }

  private static final Path COPIES = Project.ROOT.resolve("test/workflows/target/unpacked");

  private Archives() {}

  static Path feature() throws IOException {
    return extract(Project.SITE, "features/org.lnclink.feature_" + Project.BUNDLE_VERSION + ".jar");
  }

  static Path bundle(String id) throws IOException {
    return extract(Project.SITE, "plugins/" + id + "_" + Project.BUNDLE_VERSION + ".jar");
  }

  /** A copy of an entry, under a name that the next build reuses. */
  static Path extract(Path archive, String path) throws IOException {
    Path copy = COPIES.resolve(path.replace(Project.BUNDLE_VERSION, ""));
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      ZipEntry entry = zip.getEntry(path);
      assertThat(entry).as(path).isNotNull();
      Files.createDirectories(copy.getParent());
      Files.copy(zip.getInputStream(entry), copy, StandardCopyOption.REPLACE_EXISTING);
    }
    return copy;
  }

  /** The checksum of each file, by its path. */
  static Map<String, Long> files(Path archive) throws IOException {
    Map<String, Long> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      zip.stream()
          .filter(entry -> !entry.isDirectory())
          .forEach(entry -> files.put(entry.getName(), entry.getCrc()));
    }
    return files;
  }

  /** The files of each jar within an archive, by the jar's name. */
  static Map<String, Map<String, Long>> jars(Path archive) throws IOException {
    Map<String, Map<String, Long>> jars = new TreeMap<>();
    for (String path : files(archive).keySet()) {
      if (path.endsWith(".jar")) {
        Path jar = extract(archive, path);
        jars.put(jar.getFileName().toString(), files(jar));
        Files.delete(jar);
      }
    }
    return jars;
  }

  static void visit(Path archive, Visitor visitor) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          visitor.visit(entry.getName(), zip.getInputStream(entry));
        }
      }
    }
  }
}
