package org.lnclink.natives;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * A build step that writes each platform's fragment from the jars on its own class path. It copies
 * entries still compressed, because Maven's archivers would deflate 1.5 GB again in every build.
 */
public final class Fragments {
  /** The time of every entry that we write, so that bytes do not depend on the clock. */
  static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private static final String HOST = "org.lnclink.nodes";

  private Fragments() {}

  /** Takes the version and the folder to write to. */
  public static void main(String[] arguments) throws IOException {
    List<Path> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(Path::of)
            .toList();
    for (Platform platform : Platform.values()) {
      write(platform, arguments[0], jars, Path.of(arguments[1], platform.classifier + ".jar"));
    }
  }

  static void write(Platform platform, String version, List<Path> jars, Path fragment)
      throws IOException {
    List<String> missing = new ArrayList<>(platform.folders);
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(fragment)) {
      ZipArchiveEntry manifest = new ZipArchiveEntry(JarFile.MANIFEST_NAME);
      manifest.setTimeLocal(TIME);
      out.putArchiveEntry(manifest);
      manifest(platform, version).write(out);
      out.closeArchiveEntry();
      for (Path jar : jars) {
        try (ZipFile in = ZipFile.builder().setPath(jar).setIgnoreLocalFileHeader(true).get()) {
          for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
            if (platform.loads(entry.getName()) || entry.getName().startsWith("licences/")) {
              out.addRawArchiveEntry(entry, in.getRawInputStream(entry));
              missing.removeIf(entry.getName()::startsWith);
            }
          }
        }
      }
    }
    if (!missing.isEmpty()) {
      throw new IOException("No dependency has native libraries in " + missing);
    }
  }

  private static Manifest manifest(Platform platform, String version) {
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-Name", "LncLink native libraries for " + platform.classifier);
    headers.putValue("Bundle-SymbolicName", platform.bundle());
    headers.putValue("Bundle-Version", version);
    headers.putValue("Bundle-Vendor", "LncLink");
    headers.putValue(
        "Fragment-Host", HOST + ";bundle-version=\"[" + version + "," + version + "]\"");
    headers.putValue(
        "Eclipse-PlatformFilter",
        "(&(osgi.os=" + platform.os + ")(osgi.arch=" + platform.arch + "))");
    return manifest;
  }
}
