package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lnclink.association.EvidenceNetwork;
import org.lnclink.data.Network;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.model.Model;
import org.lnclink.pipeline.Configuration;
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
        "Ranks candidates with a new or a saved model, into shortlist.tsv, candidates.tsv and report.html.")
final class PredictCommand extends TerminalCommand {
  private static final int PRINTED_ROWS = 30;

  @Mixin private final InputOptions inputs = new InputOptions();

  @Mixin private final ModelOptions models = new ModelOptions();

  @Mixin private final QueryOptions query = new QueryOptions();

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
    Configuration configuration = inputs.configuration(run.seed(), query.flags());
    ModelOptions.Pending pending = models.open(inputs, configuration, terminal);
    List<Network> confirming =
        InputOptions.readAll(evidence).stream()
            .map(other -> EvidenceNetwork.read(other, pending.network(), terminal.quiet()))
            .toList();
    CandidateSettings wanted = configuration.get(CandidateSettings.class);
    CandidateRanker.requireDiseases(pending.network(), pending.ontology(), wanted);

    Model model = pending.model().apply(terminal.part(0, 0.6));
    Candidates candidates =
        CandidateRanker.rank(model, pending.ontology(), confirming, wanted, terminal.part(0.6, 1));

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
