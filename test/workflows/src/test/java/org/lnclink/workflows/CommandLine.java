package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command line in a process of its own, as the reference for what nodes must give. */
final class CommandLine {
  private CommandLine() {}

  /** Returns the folder of results, which is inside {@code folder}. */
  static Path run(String command, List<String> options, Path folder)
      throws IOException, InterruptedException {
    Path results = folder.resolve("command-line");
    List<String> all = new ArrayList<>(List.of(Processes.java(), "-Djava.awt.headless=true"));
    all.addAll(List.of("-cp", System.getProperty("java.class.path"), "org.lnclink.cli.Main"));
    all.addAll(List.of(command, "--out", results.toString()));
    all.addAll(options);
    Processes.run(all, folder, Duration.ofMinutes(10));
    return results;
  }

  /** The same cells, with no tolerance. Only the spelling of a number may differ. */
  static void assertSame(Path actual, Path expected) throws IOException {
    List<List<Object>> wanted = cells(expected);
    List<List<Object>> found = cells(actual);
    assertThat(wanted).hasSizeGreaterThan(1);
    for (int row = 0; row < Math.min(wanted.size(), found.size()); row++) {
      assertThat(found.get(row)).as("%s, line %d", actual, row + 1).isEqualTo(wanted.get(row));
    }
    assertThat(found.size()).as("lines in %s", actual).isEqualTo(wanted.size());
  }

  private static List<List<Object>> cells(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .map(line -> Stream.of(line.split("\t", -1)).map(CommandLine::cell).toList())
        .toList();
  }

  private static Object cell(String text) {
    if (!text.matches("-?\\d+(\\.\\d+)?([eE]-?\\d+)?")) {
      return text;
    }
    // KNIME prints a single-precision score with the digits of the double that holds it.
    double number = Double.parseDouble(text);
    return number == (float) number ? Double.valueOf(Float.toString((float) number)) : number;
  }
}
