package org.lnclink.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.model.Model;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Honoured;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.NeighbourhoodSettings;
import org.lnclink.runtime.Progress;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that say which model to use: one to train on the inputs, or a saved one. */
final class ModelOptions {
  private static final List<Class<? extends Record>> AFTER_TRAINING =
      List.of(OntologySettings.class, CandidateSettings.class, NeighbourhoodSettings.class);

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--model",
      paramLabel = "M",
      completionCandidates = ModelNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: the first.")
  private Trainer trainer = Models.DEFAULT;

  @Option(
      names = "--model-file",
      paramLabel = "FILE",
      description = "A model that train or KNIME's Model Writer saved, in place of the inputs.")
  private @Nullable Path file;

  /**
   * What is known before any training, so that names can be checked first.
   *
   * @param study null for a saved model
   * @param ontology takes the place of the model's own
   */
  record Pending(
      Network network,
      @Nullable Ontology ontology,
      @Nullable Study study,
      Function<Progress, Model> model) {}

  /** Refuses the names that the settings choose and the model would not know. */
  Pending open(InputOptions inputs, Configuration configuration, Terminal terminal) {
    if (file == null) {
      terminal.unused(Honoured.require(configuration, trainer));
      Study study = inputs.study(configuration, terminal);
      CandidateRanker.requireNames(
          study.network(),
          study.describedGenes(),
          trainer,
          configuration.get(CandidateSettings.class));
      return new Pending(
          study.network(),
          study.ontology(),
          study,
          progress -> train(trainer, study, configuration, terminal, progress));
    }
    for (String flag : List.of("--model", "--seed")) {
      if (Objects.requireNonNull(command).commandLine().getParseResult().hasMatchedOption(flag)) {
        throw Honoured.idle(flag, "the model of --model-file is already trained");
      }
    }
    terminal.unused(
        Honoured.require(
            configuration,
            List.of(),
            Configuration.STAGES.stream()
                .filter(stage -> !AFTER_TRAINING.contains(stage))
                .toList()));
    Ontology ontology = inputs.besideSavedModel(configuration, terminal);
    Model saved = ModelFile.read(file);
    return new Pending(saved.network(), ontology, null, progress -> saved);
  }

  static Model train(
      Trainer trainer,
      Study study,
      Configuration configuration,
      Terminal terminal,
      Progress progress) {
    return trainer.train(
        TrainingData.of(study.network(), study.knowledge(List.of(trainer), terminal)),
        configuration,
        progress);
  }
}
