package org.lnclink.cli;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.lnclink.model.Trainer;
import org.lnclink.pipeline.Models;
import org.lnclink.provenance.Version;
import org.lnclink.runtime.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The command line. Exit status 2 means bad input, which one line on standard error explains. */
@Command(
    name = "lnclink",
    description = "Ranks which lncRNAs are likely linked to which diseases.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.VersionLine.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100)
public final class Main {
  private static final int BAD_INPUT = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          PredictCommand.class,
          TrainCommand.class,
          EvaluateCommand.class,
          CombineCommand.class,
          InspectCommand.class,
          SimilarityCommand.class,
          ExportCommand.class,
          FetchCommand.class,
          SettingsCommand.class);

  private Main() {}

  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
    System.exit(
        run(
            new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)),
            new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true),
            arguments));
  }

  /** Runs one command and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    SourceArguments sources = new SourceArguments();
    CommandLine line =
        commandsFor(arguments)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(Path.class, sources::path)
            .setExecutionStrategy(sources::execute)
            .registerConverter(Trainer.class, Main::trainer)
            .setParameterExceptionHandler((fault, given) -> misused(err, fault))
            .setExecutionExceptionHandler(
                (fault, command, parsed) -> {
                  if (fault instanceof InputException) {
                    return refuse(err, String.valueOf(fault.getMessage()));
                  }
                  throw fault;
                });
    try {
      return line.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    } catch (OutOfMemoryError e) {
      return refuse(err, "Java ran out of memory. Give it more, as in JAVA_OPTS=-Xmx8g.");
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Reading a command's options takes time, so where one is named the others are left out. */
  private static CommandLine commandsFor(String... arguments) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                command ->
                    arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  private static Trainer trainer(String key) {
    try {
      return Models.named(key);
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  private static int misused(PrintWriter err, ParameterException fault) {
    String command = fault.getCommandLine().getCommandSpec().qualifiedName();
    return refuse(err, fault.getMessage() + " (see " + command + " --help)");
  }

  private static int refuse(PrintWriter err, String message) {
    err.println("lnclink: " + Terminal.oneLine(message));
    return BAD_INPUT;
  }

  static final class VersionLine implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"LncLink " + Version.CURRENT};
    }
  }
}
