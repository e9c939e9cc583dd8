package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Confirmations;
import org.lnclink.report.page.CandidatePage;
import org.lnclink.report.page.ShortlistText;
import org.lnclink.runtime.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "predict",
    description =
        "Trains a model and ranks candidates, into shortlist.tsv, candidates.tsv and report.html.")
final class PredictCommand extends TerminalCommand {
  private static final int PRINTED_ROWS = 30;

  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--model",
      paramLabel = "M",
      completionCandidates = ModelNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: the first.")
  private Trainer trainer = Models.DEFAULT;

  @Option(
      names = "--top",
      paramLabel = "N|all",
      description = "How many candidates to list for each disease.")
  private @Nullable String top;

  @Option(
      names = "--disease",
      paramLabel = "NAME",
      description = "A disease to rank for, by name or id. Repeat it for several. Default: all.")
  private List<String> diseases = new ArrayList<>();

  @Option(
      names = "--evidence",
      paramLabel = "FILE",
      description = "Other associations, to mark the candidates that they confirm. Repeatable.")
  private List<Path> evidence = new ArrayList<>();

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  void run(Terminal terminal) {
    Path table = run.output("candidates.tsv");
    Path confirmed = run.output("confirmed.tsv");
    Path shortlist = run.output("shortlist.tsv");
    Path report = run.output("report.html");
    Configuration configuration =
        inputs.configuration(
            run.seed(),
            top == null
                ? List.of()
                : List.of("candidates.top=" + RunOptions.countOrAll("--top", top)));
    terminal.unused(Honoured.require(configuration, trainer));
    Study study = inputs.study(configuration, terminal);
    List<Network> confirming =
        InputOptions.readAll(evidence).stream().map(study::evidence).toList();
    if (!diseases.isEmpty()) {

      configuration =
          configuration.with(
              "candidates.diseases=" + String.join(CandidateSettings.SEPARATOR, diseases));
    }
    CandidateSettings wanted = configuration.get(CandidateSettings.class);
    CandidateRanker.requireDiseases(study.network(), study.ontology(), wanted);

    Model model =
        trainer.train(
            TrainingData.of(study.network(), study.knowledge(List.of(trainer), terminal)),
            configuration,
            terminal.part(0, 0.6));
    Candidates candidates =
        CandidateRanker.rank(model, study.ontology(), confirming, wanted, terminal.part(0.6, 1));

    new OutputFiles()
        .table(table, candidates.table())
        .table(confirmed, candidates.confirmed())
        .table(shortlist, candidates.shortlist())
        .text(report, CandidatePage.html(candidates))
        .write();
    terminal.warn(candidates.provenance());
    terminal.print(ShortlistText.preview(candidates) + candidates.preview(PRINTED_ROWS));
    for (Confirmations.Pooled top : Confirmations.pooled(candidates.confirmed())) {
      terminal.note(
          Words.format(
              "Evidence: %d of %d confirmed in the top %d.",
              top.confirmed(), top.candidates(), top.k()));
    }
    terminal.note("Wrote " + shortlist + ", " + table + ", " + confirmed + " and " + report);
  }
}
