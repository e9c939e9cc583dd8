package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Trainer;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.report.page.EvaluationPage;
import org.lnclink.runtime.InputException;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description =
        "Tests models on links that they have not seen, into metrics.tsv, folds.tsv and"
            + " report.html.")
final class EvaluateCommand extends TerminalCommand {
  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--model",
      paramLabel = "M",
      completionCandidates = ModelNames.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. Default: the first. Repeat it to compare"
              + " several. The degree product is always shown.")
  private List<Trainer> trainers = new ArrayList<>();

  @Option(
      names = "--split",
      paramLabel = "KIND",
      description = "What to hold out: pairs (the default), single, diseases, lncrnas or time.")
  private @Nullable String split;

  @Option(
      names = "--until",
      paramLabel = "YEAR",
      description = "The last training year of a time split.")
  private @Nullable Integer until;

  @Option(names = "--repeats", paramLabel = "N", description = "How often to repeat the split.")
  private @Nullable Integer repeats;

  @Option(
      names = "--negatives",
      paramLabel = "N|all",
      description = "Unknown pairs to sample for each hidden link.")
  private @Nullable String negatives;

  @Option(names = "--folds", paramLabel = "FILE", description = "Your own table of folds.")
  private @Nullable Path foldsFile;

  @Option(names = "--fold", paramLabel = "K", description = "Runs this fold alone.")
  private @Nullable String fold;

  @Option(
      names = "--published-protocol",
      description =
          "Computes similarities and embeddings from all links, test links too, as published"
              + " tables do. Results are marked leaky.")
  private boolean published;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  void run(Terminal terminal) {
    Path metrics = run.output("metrics.tsv");
    Path folds = run.output("folds.tsv");
    Path comparisons = run.output("comparisons.tsv");
    Path report = run.output("report.html");
    inputs.protect(
        foldsFile == null ? List.of() : List.of(foldsFile), metrics, folds, comparisons, report);
    Configuration configuration = inputs.configuration(run.seed(), flags());
    Study study = inputs.study(configuration, terminal);
    Table allFolds = folds(study, configuration, terminal);
    List<Trainer> models =
        trainers.isEmpty() ? List.of(Models.DEFAULT) : trainers.stream().distinct().toList();
    Knowledge knowledge = study.knowledge(models, terminal);

    CrossValidation.Result result =
        CrossValidation.run(
            study.network(),
            allFolds,
            fold,
            models.stream()
                .map(m -> Learner.of(m, study.network(), knowledge, configuration))
                .toList(),
            study.ontology(),
            configuration.get(HoldOutSettings.class),
            configuration.get(EvaluationSettings.class),
            terminal);
    Summary summary =
        Summary.of(
            result.metrics(),
            result.curves(),
            configuration.get(SummarySettings.class),
            terminal.quiet());

    new OutputFiles()
        .table(metrics, summary.metrics())
        .table(folds, result.folds())
        .table(comparisons, summary.comparisons())
        .text(report, EvaluationPage.html(summary))
        .write();
    terminal.warn(summary.provenance());
    terminal.print(summary.preview());
    terminal.note("Wrote " + metrics + ", " + folds + ", " + comparisons + " and " + report);
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (split != null || until != null) {
      flags.add("split.split=" + (split == null ? "time" : split));
    }
    if (until != null) {
      if (split != null && !split.equalsIgnoreCase("time")) {
        throw InputException.of("--until goes with --split time, not --split %s.", split);
      }
      flags.add("split.until=" + until);
    }
    if (repeats != null) {
      flags.add("split.repeats=" + repeats);
    }
    if (negatives != null) {
      flags.add("split.negatives=" + RunOptions.countOrAll("--negatives", negatives));
    }
    if (published) {
      flags.add("evaluation.publishedProtocol=true");
    }
    return flags;
  }

  private Table folds(Study study, Configuration configuration, Terminal terminal) {
    if (foldsFile != null) {
      if (split != null || until != null || repeats != null || negatives != null) {
        terminal.note(
            "The folds table gives the split and its negatives, so flags for them are not used.");
      }
      return study.respell(Folds.clean(TableFiles.read(foldsFile)));
    }
    Partitioner.Result partition =
        Partitioner.partition(
            study.network(), configuration.get(SplitSettings.class), terminal.quiet());
    terminal.warn(partition.provenance());
    return partition.table();
  }
}
