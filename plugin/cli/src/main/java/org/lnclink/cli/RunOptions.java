package org.lnclink.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of the commands that train models. */
final class RunOptions {
  static final String SEED_HELP = "The seed of every random stage. Default: 1.";

  private @Nullable Destinations destinations;

  @Option(names = "--seed", paramLabel = "N", description = SEED_HELP)
  private @Nullable Long seed;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("lnclink-results");

  @Nullable Long seed() {
    return seed;
  }

  @Spec(Spec.Target.MIXEE)
  void belongTo(CommandSpec command) {
    destinations = new Destinations(command);
  }

  /** A file of the results. An unusable place is refused now, rather than after training. */
  Path output(String name) {
    return Objects.requireNonNull(destinations).in(out, name);
  }

  /** A count from a flag that takes a number from 1, or "all", which settings write as 0. */
  static String countOrAll(String flag, String value) {
    if (value.equalsIgnoreCase("all")) {
      return "0";
    } else if (!value.matches("0*[1-9]\\d{0,8}")) {
      throw InputException.of("%s takes a whole number from 1, or all, not \"%s\".", flag, value);
    }
    return value;
  }
}
