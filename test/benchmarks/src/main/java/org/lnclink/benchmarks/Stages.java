package org.lnclink.benchmarks;

import static org.lnclink.runtime.Progress.NONE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.io.table.OutputFiles;
import org.lnclink.model.Model;
import org.lnclink.model.StageRunner;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.provenance.Value;
import org.lnclink.report.page.CandidatePage;
import org.lnclink.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes times.tsv with the time of each stage of a prediction. Each run has its own process. */
@Command(name = "stages", hidden = true)
final class Stages implements Runnable {
  @Parameters private String set = "";
  @Parameters private String model = "";
  @Parameters private Path folder = Path.of("");

  @Override
  public void run() {
    Map<String, Long> times = new LinkedHashMap<>();
    times.put(
        "start-up",
        TimeUnit.MILLISECONDS.toNanos(ManagementFactory.getRuntimeMXBean().getUptime()));
    long start = System.nanoTime();
    Study study = DataSet.named(set).read(null);
    times.put("reading", System.nanoTime() - start);

    Network network = study.network();
    Configuration defaults = Configuration.of();
    StageRunner timer = new TimedStages(times);
    Model trained =
        Models.named(model)
            .train(
                new TrainingData(network, network, study.knowledge(List.of(), NONE), timer),
                defaults,
                NONE);
    CandidateSettings settings = defaults.get(CandidateSettings.class);
    Candidates candidates =
        timer.run(
            "candidates",
            () -> CandidateRanker.rank(trained, study.ontology(), List.of(), settings, NONE));
    timer.run("report", () -> CandidatePage.html(candidates));
    timer.run("network to table", () -> ToTable.of(network));
    timer.run("storing the model", () -> store(trained));

    Table.Builder table =
        Table.builder(Table.Column.text("part"), Table.Column.integer("milliseconds"));
    times.forEach((part, time) -> table.row(part, TimeUnit.NANOSECONDS.toMillis(time)));
    new OutputFiles().table(folder.resolve("times.tsv"), table.build()).write();
  }

  private static Value store(Value value) {
    try {
      Store.write(value, OutputStream.nullOutputStream());
      return value;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
