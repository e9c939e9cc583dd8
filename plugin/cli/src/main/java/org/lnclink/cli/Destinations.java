package org.lnclink.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.io.table.TableFiles;
import org.lnclink.runtime.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Checks the place of a result before any work is done. Every path of a command but --out is an
 * input.
 */
final class Destinations {
  private final CommandSpec command;
  private final Map<Path, Path> places = new HashMap<>();

  Destinations(CommandSpec command) {
    this.command = command;
  }

  /**
   * The place of one of the files of a folder of results, which stays the same once it is written.
   */
  Path in(Path folder, String name) {
    return places.computeIfAbsent(
        folder.resolve(name), file -> checked(name.equals("report.html") ? page(file) : file));
  }

  /** The file, if it can be written and replaces no input. */
  Path checked(Path output) {
    Path folder = output.toAbsolutePath().getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    // A pipe or a device is written to where it is.
    boolean special = Files.exists(output) && !Files.isRegularFile(output);
    if (Files.isDirectory(output)) {
      throw InputException.of("--out: %s is a folder, where a file is to be written.", output);
    } else if (!special
        && (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder))) {
      throw InputException.of(
          "--out: %s is not a folder that can be written to.", String.valueOf(folder));
    }
    command.args().stream()
        .filter(
            argument ->
                !(argument instanceof OptionSpec option && option.longestName().equals("--out")))
        .flatMap(argument -> paths(argument.getValue()))
        .map(TableFiles::file)
        .forEach(input -> requireApart(input, output));
    return output;
  }

  private static Stream<Path> paths(@Nullable Object value) {
    if (value instanceof Map<?, ?> named) {
      return paths(named.values());
    } else if (value instanceof Collection<?> several) {
      return several.stream().flatMap(Destinations::paths);
    }
    return value instanceof Path path ? Stream.of(path) : Stream.empty();
  }

  static void requireApart(Path input, Path output) {
    Path replaced =
        Files.isDirectory(input) ? input.resolve(String.valueOf(output.getFileName())) : input;
    try {
      if (Files.isRegularFile(replaced)
          && Files.exists(output)
          && Files.isSameFile(replaced, output)) {
        throw InputException.of(
            "%s is an input, and the results would replace it. Choose another --out.", replaced);
      }
    } catch (IOException e) {
      throw new InputException(input + ": it cannot be read.", e);
    }
  }

  /**
   * Where report.html is the other kind of page, of candidates or of an evaluation, this one goes
   * beside it.
   */
  private Path page(Path report) {
    boolean candidates = command.userObject() instanceof PredictCommand;
    Path own = report.resolveSibling(candidates ? "candidates.html" : "evaluation.html");
    boolean taken =
        Files.exists(report)
            && Files.exists(report.resolveSibling(candidates ? "metrics.tsv" : "candidates.tsv"))
            && !Files.exists(
                report.resolveSibling(candidates ? "evaluation.html" : "candidates.html"));
    return taken || Files.exists(own) ? own : report;
  }
}
