package org.lnclink.benchmarks;

import java.util.List;
import org.lnclink.benchmarks.Experiment.Variant;
import org.lnclink.model.Trainer;
import org.lnclink.pipeline.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "sweep", description = "Evaluates a model at each value of one of its settings.")
final class Sweep implements Runnable {
  @Parameters(index = "0", paramLabel = "MODEL")
  private String model = "";

  @Parameters(index = "1", paramLabel = "STAGE.SETTING")
  private String setting = "";

  @Parameters(index = "2..*", arity = "1..*", paramLabel = "VALUE")
  private List<String> values = List.of();

  @Mixin private final Experiment experiment = new Experiment();

  @Override
  public void run() {
    Trainer trainer = Models.named(model);
    experiment.run(
        setting,
        values.stream()
            .map(value -> new Variant(value, trainer, List.of(setting + "=" + value)))
            .toList());
  }
}
