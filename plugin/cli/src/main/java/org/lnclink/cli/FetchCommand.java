package org.lnclink.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.lnclink.io.source.Address;
import org.lnclink.io.source.Cache;
import org.lnclink.io.source.Download;
import org.lnclink.io.source.PublicSource;
import org.lnclink.provenance.Retrieval;
import org.lnclink.runtime.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fetch",
    description =
        "Downloads public data, which source:NAME then stands for. With no name, lists what there is.")
final class FetchCommand extends TerminalCommand {
  @Parameters(paramLabel = "SOURCE", description = "A source's name, or an http or https address.")
  private List<String> sources = new ArrayList<>();

  @Option(names = "--again", description = "Downloads anew what is already here.")
  private boolean again;

  @Override
  void run(Terminal terminal) {
    if (sources.isEmpty()) {
      terminal.print("name\tsource\tholds\tdownloaded\tpage\tterms\tcitation");
      for (PublicSource source : PublicSource.values()) {
        terminal.print(
            String.join(
                "\t",
                source.key(),
                source.title(),
                source.holds(),
                Cache.standard()
                    .find(Address.of(source))
                    .map(file -> retrieval(file).date())
                    .orElse("no"),
                source.page(),
                source.terms(),
                source.citation()));
      }
    }
    for (Address address :
        sources.stream().map(text -> Address.of(text.replaceFirst("^source:", ""))).toList()) {
      Optional<Retrieval> before =
          again ? Cache.standard().find(address).map(FetchCommand::retrieval) : Optional.empty();
      Path file = get(address, again, terminal);
      Retrieval got = retrieval(file);
      before.ifPresent(
          old ->
              terminal.note(
                  old.sha256().equals(got.sha256())
                      ? "It is the same as on " + old.date() + "."
                      : "Warning: it has changed since " + old.date() + "."));
      terminal.print(file + "\t" + got.line());
    }
  }

  /** The file, from the cache or else the network, with a word on its terms. */
  static Path get(Address address, boolean again, Terminal terminal) {
    if (again || Cache.standard().find(address).isEmpty()) {
      terminal.note("Downloading " + address.shown());
    }
    Path file = Cache.standard().get(address, again, Download.STANDARD, terminal);
    address.source().map(PublicSource::notice).ifPresent(terminal::note);
    return file;
  }

  private static Retrieval retrieval(Path file) {
    try {
      return Cache.retrieval(file, new DigestUtils("SHA-256").digestAsHex(file))
          .orElseThrow(IOException::new);
    } catch (IOException e) {
      throw new InputException(
          file + ": it or its address cannot be read. Delete it and fetch it again.", e);
    }
  }
}
