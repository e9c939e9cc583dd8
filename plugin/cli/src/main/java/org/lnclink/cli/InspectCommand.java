package org.lnclink.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.pipeline.Inventory;
import org.lnclink.pipeline.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "inspect", description = "Shows what was read, matched and dropped.")
final class InspectCommand extends TerminalCommand {
  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A folder for names.tsv, links.tsv and dropped.tsv.")
  private @Nullable Path out;

  @Override
  void run(Terminal terminal) {
    Study study = inputs.study(inputs.configuration(null, List.of()), terminal);
    Inventory inventory = Inventory.of(study);
    if (out != null) {
      Path names = terminal.destinations().in(out, "names.tsv");
      Path links = terminal.destinations().in(out, "links.tsv");
      Path dropped = terminal.destinations().in(out, "dropped.tsv");

      new OutputFiles()
          .table(names, study.names())
          .table(links, ToTable.of(study.network()))
          .table(dropped, study.dropped())
          .write();
    }
    terminal.warn(inventory.provenance());
    inventory
        .counts()
        .forEach((key, value) -> terminal.print(key + "\t" + Terminal.oneLine(value)));
  }
}
