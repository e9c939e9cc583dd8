package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.EvidenceNetwork;
import org.lnclink.association.NameHarmonizer;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Model;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.AmongTable;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Confirmations;
import org.lnclink.predict.HitList;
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

  @Option(
      names = "--among",
      paramLabel = "FILE",
      description =
          "Your own genes, such as a DESeq2 result. Only they are ranked, and among.tsv returns your table with each row's status.")
  private @Nullable Path among;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  void run(Terminal terminal) {
    Path table = run.output("candidates.tsv");
    Path confirmed = run.output("confirmed.tsv");
    Path shortlist = run.output("shortlist.tsv");
    Path report = run.output("report.html");
    Path own = run.output("among.tsv");
    Path names = run.output("names.tsv");
    Path dropped = run.output("dropped.tsv");
    Configuration configuration = inputs.configuration(run.seed(), query.flags());
    CandidateSettings wanted = configuration.get(CandidateSettings.class);
    HitList hits = among == null ? null : HitList.read(TableFiles.read(among), wanted);
    ModelOptions.Pending pending = models.open(inputs, configuration, terminal);
    List<Network> confirming =
        InputOptions.readAll(evidence).stream()
            .map(other -> EvidenceNetwork.read(other, pending.network(), terminal.quiet()))
            .toList();

    Model model = pending.model().apply(terminal.part(0, 0.6));
    Candidates candidates =
        CandidateRanker.rank(
            model, pending.ontology(), confirming, hits, wanted, terminal.part(0.6, 1));

    // A saved model has no rows to report on. Its empty tables replace those of an earlier run.
    Study study = pending.study();
    new OutputFiles()
        .table(own, candidates.among())
        .table(
            names,
            study == null ? Table.builder(NameHarmonizer.NAME_COLUMNS).build() : study.names())
        .table(
            dropped,
            study == null
                ? Table.builder(AssociationNetwork.DROPPED_COLUMNS).build()
                : study.dropped())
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
    summarise(candidates, terminal);
    if (study != null) {
      noteDropped(study.dropped(), terminal);
    }
    terminal.note(
        Words.format(
            "Wrote %s%s, %s, %s, %s and %s",
            hits == null ? "" : own + ", ", shortlist, table, confirmed, names, report));
  }

  private static void summarise(Candidates candidates, Terminal terminal) {
    int leftOut = candidates.provenance().latest(CandidateRanker.LEFT_OUT).orElse(0);
    if (leftOut > 0) {
      terminal.note(
          Words.format(
              "Left out %s known under another name, subtype or spelling. To list them: --set candidates.leaveOutImplied=false",
              Words.count(leftOut, "pair")));
    }
    if (candidates.among().size() > 0) {
      terminal.note(
          Stream.of(AmongTable.Status.values())
              .map(
                  status ->
                      Words.format(
                          "%,d %s", AmongTable.count(candidates.among(), status), status.text()))
              .collect(Collectors.joining(", ", "Your rows: ", ".")));
    }
  }

  private static void noteDropped(Table dropped, Terminal terminal) {
    Map<String, Integer> rows = new LinkedHashMap<>();
    Rows.of(dropped).stream()
        .forEach(row -> rows.merge(row.text("reason"), (int) row.number("rows"), Integer::sum));
    if (!rows.isEmpty()) {
      terminal.note(
          rows.entrySet().stream()
              .map(one -> Words.format("%,d for %s", one.getValue(), one.getKey()))
              .collect(Collectors.joining(", ", "Rows dropped: ", " (see dropped.tsv).")));
    }
  }
}
