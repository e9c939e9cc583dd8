package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.model.Embedder;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Neighbourhood;
import org.lnclink.predict.NeighbourhoodSettings;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Writes embeddings or a graph for other programs.",
    subcommands = {ExportCommand.Embeddings.class, ExportCommand.Graph.class})
final class ExportCommand {
  private ExportCommand() {}

  @Command(
      name = "embeddings",
      description = "Writes the embeddings that a model learns from, as a table.")
  static final class Embeddings extends TerminalCommand {
    @Mixin private final InputOptions inputs = new InputOptions();

    @Option(
        names = "--model",
        paramLabel = "M",
        description = "magcnse (the default) for GCN-Attention, or nagtlda for NAFS and SDNE.")
    private Trainer trainer = Models.named("magcnse");

    @Mixin private final FileOptions file = new FileOptions();

    @Override
    void run(Terminal terminal) {
      Path out = file.output(terminal);
      if (!(trainer instanceof Embedder embedder)) {
        throw InputException.of(
            "The %s model has no embeddings. Those that have are: %s.",
            trainer.name(),
            String.join(
                ", ",
                Models.ALL.stream()
                    .filter(Embedder.class::isInstance)
                    .map(Trainer::name)
                    .toList()));
      }
      Configuration configuration = inputs.configuration(file.seed(), List.of());
      terminal.unused(Honoured.require(configuration, trainer));
      Study study = inputs.study(configuration, terminal);
      List<Embedding> embeddings =
          embedder.embeddings(
              TrainingData.of(study.network(), study.knowledge(List.of(trainer), terminal)),
              configuration,
              terminal);
      Table table = ToTable.of(embeddings);
      new OutputFiles().table(out, table).write();
      embeddings.forEach(embedding -> terminal.warn(embedding.provenance()));
      terminal.note(
          Words.format(
              "Wrote %d features of %d names to %s",
              table.columns().size() - 2, table.size(), out));
    }
  }

  @Command(
      name = "graph",
      description =
          "Writes the best candidates and the known links around them, as GraphML for Cytoscape.")
  static final class Graph extends TerminalCommand {
    @Mixin private final InputOptions inputs = new InputOptions();
    @Mixin private final ModelOptions models = new ModelOptions();
    @Mixin private final QueryOptions query = new QueryOptions();
    @Mixin private final FileOptions file = new FileOptions();

    @Override
    void run(Terminal terminal) {
      Path out = file.output(terminal);
      boolean named = !query.lncrnas().isEmpty() && !query.diseases().isEmpty();
      boolean asked = !query.lncrnas().isEmpty() || !query.diseases().isEmpty();
      List<String> flags = new ArrayList<>(List.of("candidates.top=" + (asked ? 5 : 1)));
      flags.addAll(query.flags());
      if (asked) {
        flags.add("neighbourhood.candidates=" + NeighbourhoodSettings.MOST);
      }
      Configuration configuration = inputs.configuration(file.seed(), flags);
      CandidateSettings wanted = configuration.get(CandidateSettings.class);
      ModelOptions.Pending pending = models.open(inputs, configuration, terminal);

      Model model = pending.model().apply(terminal.part(0, 0.8));
      Table pairs =
          named
              ? namedPairs()
              : CandidateRanker.rank(
                      model, pending.ontology(), List.of(), wanted, terminal.part(0.8, 0.95))
                  .table()
                  .named("The candidates");
      Neighbourhood.Result result =
          Neighbourhood.of(
              model,
              pending.ontology(),
              pairs,
              configuration.get(NeighbourhoodSettings.class),
              terminal.part(0.95, 1));
      new OutputFiles().text(out, result.graph().graphMl()).write();
      terminal.warn(result.provenance());
      terminal.note(
          Words.format(
              "Wrote %s and %s to %s",
              Words.count(result.graph().nodes().size(), "node"),
              Words.count(result.graph().edges().size(), "edge"),
              out));
    }

    /** Drawn whether they are candidates or known. */
    private Table namedPairs() {
      Table.Builder pairs =
          Table.builder(
              Table.Column.text(Side.LNCRNA.column()), Table.Column.text(Side.DISEASE.column()));
      query
          .lncrnas()
          .forEach(lncrna -> query.diseases().forEach(disease -> pairs.row(lncrna, disease)));
      return pairs.build();
    }
  }
}
