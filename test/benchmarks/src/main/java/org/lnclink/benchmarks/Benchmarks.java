package org.lnclink.benchmarks;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** What test/benchmarks/run starts, from the project's root. */
@Command(
    name = "test/benchmarks/run",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {Timings.class, CancelTimes.class, Papers.class, Sweep.class, Stages.class})
public final class Benchmarks {
  static final Path RESULTS = Path.of("test/benchmarks/target/results").toAbsolutePath();

  private Benchmarks() {}

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmarks()).execute(arguments));
  }
}
