package org.lnclink.licences;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A build step that gathers the licences page, the text of each licence that it names, and the
 * licence files of the jars on its own class path.
 */
public final class LicenceFolder {
  private static final Pattern CARRIED =
      Pattern.compile("(?i)(META-INF/)?(LICEN[CS]E|NOTICE|COPYING)[^/]*");

  private LicenceFolder() {}

  /** Takes the project's root and the folder to write. */
  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(arguments[0]);
    Path folder = Path.of(arguments[1]);
    FileUtils.deleteDirectory(folder.toFile());
    Path texts = Files.createDirectories(folder.resolve("texts"));
    Files.copy(root.resolve("LICENSE"), folder.resolve("LICENSE"));
    Path page = Files.copy(root.resolve("docs/licences.md"), folder.resolve("README.md"));
    for (String id : licences(Files.readAllLines(page))) {
      Files.writeString(texts.resolve(id + ".txt"), standardText(id));
    }
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (entry.endsWith(".jar") && !entry.contains("java-spdx-library")) {
        copyCarried(Path.of(entry), folder);
      }
    }
  }

  /** The SPDX identifiers in the third column of the page's tables. */
  private static List<String> licences(List<String> page) {
    return page.stream()
        .filter(line -> line.startsWith("| ") && !line.startsWith("| Library "))
        .flatMap(row -> Stream.of(row.split("\\|")[3].strip().split(", | or | and | with ")))
        .distinct()
        .toList();
  }

  private static String standardText(String id) throws IOException {
    String json =
        IOUtils.resourceToString("/resources/stdlicenses/" + id + ".json", StandardCharsets.UTF_8);
    JsonObject licence = JsonParser.parseString(json).getAsJsonObject();
    String key = licence.has("licenseText") ? "licenseText" : "licenseExceptionText";
    return licence.get(key).getAsString();
  }

  private static void copyCarried(Path jar, Path folder) throws IOException {
    Path own = folder.resolve("jars").resolve(jar.toFile().getName().replaceAll("\\.jar$", ""));
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (CARRIED.matcher(entry.getName()).matches()) {
          Path file = own.resolve(entry.getName().replace("META-INF/", ""));
          FileUtils.copyInputStreamToFile(zip.getInputStream(entry), file.toFile());
        }
      }
    }
  }
}
