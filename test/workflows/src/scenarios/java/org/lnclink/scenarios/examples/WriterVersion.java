package org.lnclink.scenarios.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The KNIME that a workflow or component names as its writer. KNIME takes a file of any later build
 * for one from the future, and by default refuses it, so ours name the first build of their series.
 */
final class WriterVersion {
  private static final String ENTRY = "key=\"created_by\" type=\"xstring\" value=\"";
  private static final String OLDEST = ENTRY + "5.8.0\"";

  private WriterVersion() {}

  static void lower(Path folder) throws IOException {
    for (Path file : files(folder)) {
      Files.writeString(file, Files.readString(file).replaceAll(ENTRY + "5\\.8\\..*?\"", OLDEST));
    }
  }

  static void requireOldest(Path folder) throws IOException {
    assertThat(files(folder))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(Files.readString(file)).as("%s", file).contains(OLDEST));
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(".knime")).toList();
    }
  }
}
