package org.lnclink.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the commands that train and then write one file. */
final class FileOptions {
  @Option(names = "--seed", paramLabel = "N", description = RunOptions.SEED_HELP)
  private @Nullable Long seed;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
  private Path out = Path.of("");

  @Nullable Long seed() {
    return seed;
  }

  Path output(Terminal terminal) {
    return terminal.destinations().checked(out);
  }
}
