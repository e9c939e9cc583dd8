package org.lnclink.benchmarks;

import static org.lnclink.data.Progress.NONE;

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
import org.lnclink.data.Value;
import org.lnclink.io.OutputFiles;
import org.lnclink.io.ToTable;
import org.lnclink.model.Model;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Pipeline;
import org.lnclink.pipeline.Study;
import org.lnclink.report.CandidatePage;
import org.lnclink.report.CandidateRanker;
import org.lnclink.report.CandidateSettings;
import org.lnclink.report.Candidates;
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
    Chain chain =
        new Chain(
            network,
            study.knowledge(List.of(), NONE),
            (stage, time) -> times.merge(stage, time, Long::sum));
    Model trained = chain.train(Pipeline.named(model), network, defaults);
    CandidateSettings settings = defaults.get(CandidateSettings.class);
    Candidates candidates =
        chain.timed(
            "candidates",
            () ->
                CandidateRanker.rank(
                    trained, study.ontology(), List.of(), List.of(), settings, NONE));
    chain.timed("report", () -> CandidatePage.html(candidates));
    chain.timed("network to table", () -> ToTable.of(network));
    chain.timed("storing the model", () -> store(trained));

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
