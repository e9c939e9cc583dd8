package org.lnclink.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lnclink.io.source.Address;
import org.lnclink.runtime.InputException;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;

/**
 * Lets source:NAME stand for a file. The arguments are parsed twice: first to check them all and
 * collect the sources, and again once those are files.
 */
final class SourceArguments {
  private static final String PREFIX = "source:";

  private final Map<String, Address> named = new LinkedHashMap<>();
  private final Map<String, Path> files = new HashMap<>();

  Path path(String text) {
    if (Address.isUrl(text)) {
      throw new TypeConversionException(
          "an address is downloaded only when it is written " + PREFIX + "URL");
    } else if (!text.startsWith(PREFIX)) {
      return Path.of(text);
    }
    try {
      named.put(text, Address.of(text.substring(PREFIX.length())));
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
    return files.getOrDefault(text, Path.of(""));
  }

  int execute(ParseResult parsed) {
    List<CommandLine> commands = parsed.asCommandLineList();
    CommandLine last = commands.get(commands.size() - 1);
    if (named.isEmpty()
        || commands.stream()
            .anyMatch(one -> one.isUsageHelpRequested() || one.isVersionHelpRequested())) {
      return new CommandLine.RunLast().execute(parsed);
    }
    try {
      if (last.getParseResult().hasMatchedOption("--out")
          && last.getParseResult().matchedOption("--out").originalStringValues().stream()
              .anyMatch(named::containsKey)) {
        throw new InputException("--out takes a place on this machine, and not a source.");
      }
      Terminal terminal = new Terminal(last.getCommandSpec());
      named.forEach(
          (text, address) ->
              files.put(text, address.partOf(FetchCommand.get(address, false, terminal))));
    } catch (InputException e) {
      throw new CommandLine.ExecutionException(last, String.valueOf(e.getMessage()), e);
    }
    return new CommandLine.RunLast()
        .execute(commands.get(0).parseArgs(parsed.originalArgs().toArray(String[]::new)));
  }
}
