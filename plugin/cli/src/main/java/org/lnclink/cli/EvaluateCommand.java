package org.lnclink.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Contest;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.GivenScores;
import org.lnclink.evaluation.Job;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.Knowledge;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Entrant;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Version;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.SplitSettings;
import org.lnclink.tuning.Grid;
import org.lnclink.tuning.TuningSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description =
        "Tests models on links that they have not seen, into metrics.tsv and report.html.")
final class EvaluateCommand extends TerminalCommand {
  @Mixin private final InputOptions inputs = new InputOptions();

  @Option(
      names = "--model",
      paramLabel = "M",
      completionCandidates = ModelNames.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. Default: the first. Repeat it to compare several, and"
              + " add :STAGE.SETTING=VALUE for settings of its own. The degree product is always shown.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--scores",
      paramLabel = "NAME=FILE",
      description =
          "Scores made elsewhere on the same folds: fold, lncrna, disease, score. Repeatable.")
  private Map<String, Path> scores = new LinkedHashMap<>();

  @Option(
      names = "--tune",
      paramLabel = "STAGE.SETTING=A,B,C",
      description = "Chooses among these values on each fold's inner folds. Repeatable.")
  private List<String> tuned = new ArrayList<>();

  @Mixin private final FoldOptions folds = new FoldOptions();

  @Option(names = "--fold", paramLabel = "K", description = "Runs this fold alone, for combine.")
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
    EvaluationFiles files = EvaluationFiles.in(run::output);

    List<String> flags = folds.flags();
    if (published) {
      flags.add("evaluation.publishedProtocol=true");
    }
    Configuration configuration = inputs.configuration(run.seed(), flags);
    List<Entrant> entrants =
        Entrant.of(
            models.isEmpty() && scores.isEmpty() ? List.of(Models.DEFAULT.name()) : models,
            Grid.of(tuned));
    requireHonoured(configuration);
    terminal.unused(Honoured.require(configuration, entrants, List.of(CandidateSettings.class)));
    EvaluationSettings settings = configuration.get(EvaluationSettings.class);
    Study study = inputs.study(configuration, terminal);
    Table allFolds = folds.table(study, configuration, terminal);
    List<GivenScores> given =
        scores.entrySet().stream()
            .map(
                file ->
                    new GivenScores(
                        file.getKey(), TableFiles.read(file.getValue()), settings.scoreColumn()))
            .toList();
    Knowledge knowledge =
        study.knowledge(entrants.stream().map(Entrant::trainer).toList(), terminal);
    Contest contest =
        new Contest(
            entrants.stream()
                .map(entrant -> entrant.learner(study.network(), knowledge, configuration))
                .toList(),
            given,
            study.ontology(),
            knowledge.biology().catalogue().orElse(null),
            configuration.get(HoldOutSettings.class),
            settings);

    CrossValidation.Result result =
        CrossValidation.run(study.network(), allFolds, fold, contest, terminal);

    Map<String, String> design = new LinkedHashMap<>();
    design.put("versions of LncLink", Version.CURRENT);
    design.put("inputs", study.hashes().toString());
    design.put("folds", Folds.hash(allFolds));
    design.put(
        "models or scores",
        entrants.stream().map(entrant -> entrant.name() + entrant.grid()).toList()
            + " "
            + scores.keySet());
    design.put("settings", configuration.texts().toString());
    Provenance made = Provenance.of(configuration.get(SummarySettings.class)).build();
    files.write(
        new Job(design, List.copyOf(Folds.rows(Folds.clean(allFolds)).keySet()), result, made),
        terminal);
  }

  private void requireHonoured(Configuration configuration) {
    if (scores.isEmpty() && !configuration.get(EvaluationSettings.class).scoreColumn().isEmpty()) {
      throw Honoured.idle("evaluation.scoreColumn", "give the scores with --scores NAME=FILE");
    }
    for (String setting : configuration.assigned()) {
      Class<? extends Record> stage = Honoured.stageOf(setting);
      if (stage == SplitSettings.class && folds.areGiven()) {
        throw Honoured.idle(setting, "the folds table gives the split and its negatives");
      } else if (stage == TuningSettings.class
          && (tuned.isEmpty() || List.of("tuning.model", "tuning.grid").contains(setting))) {
        throw Honoured.idle(setting, "--model and --tune say what is tuned");
      }
    }
  }
}
