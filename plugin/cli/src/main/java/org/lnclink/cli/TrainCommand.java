package org.lnclink.cli;

import java.nio.file.Path;
import java.util.List;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "train",
    description = "Trains a model and saves it, for predict --model-file or KNIME's Model Reader.")
final class TrainCommand extends TerminalCommand {
  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--model",
      paramLabel = "M",
      completionCandidates = ModelNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: the first.")
  private Trainer trainer = Models.DEFAULT;

  @Mixin private final FileOptions file = new FileOptions();

  @Override
  void run(Terminal terminal) {
    Path out = file.output(terminal);
    Configuration configuration = inputs.configuration(file.seed(), List.of());
    terminal.unused(Honoured.require(configuration, trainer));
    Model model =
        ModelOptions.train(
                trainer,
                inputs.study(configuration, terminal),
                configuration,
                terminal,
                terminal.part(0, 0.8))
            .completed(terminal.part(0.8, 1));
    new OutputFiles().add(out, stream -> ModelFile.write(model, stream)).write();
    terminal.warn(model.provenance());
    terminal.note(
        Words.format(
            "Wrote the %s model of %s to %s",
            model.name(), Words.count(model.network().cells().size(), "link"), out));
  }
}
