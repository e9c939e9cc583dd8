package org.lnclink.benchmarks;

import java.util.LongSummaryStatistics;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.lnclink.model.Trainer;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.pipeline.Study;
import org.lnclink.runtime.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Cancels each model's training ever later, until it finishes first. */
@Command(
    name = "cancelling",
    description = "Times how long a training takes to stop once it is cancelled.")
final class CancelTimes implements Runnable {
  private static final long FIRST_DELAY_MS = 20;

  @Parameters(paramLabel = "SET", defaultValue = "d2", description = "The data set. Default: d2.")
  private String set = "";

  /** Is cancelled from a moment of {@link System#nanoTime} on. */
  private record Deadline(long moment) implements Progress {
    @Override
    public void show(double fraction, String message) {}

    @Override
    public boolean cancelled() {
      return System.nanoTime() - moment >= 0;
    }
  }

  @Override
  public void run() {
    DataSet files = DataSet.named(set);
    if (!files.isPresent()) {
      return;
    }
    Study study = files.read(null);
    TrainingData data =
        TrainingData.of(study.network(), study.knowledge(Models.ALL, Progress.NONE));
    System.out.println("model\tcancels\tslowest_stop_ms");
    for (Trainer trainer : Models.ALL) {
      LongSummaryStatistics stops = new LongSummaryStatistics();
      boolean finished = false;
      for (long delay = FIRST_DELAY_MS; !finished; delay *= 2) {
        Deadline deadline = new Deadline(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(delay));
        try {
          trainer.train(data, Configuration.of(), deadline);
          finished = true;
        } catch (CancellationException e) {
          stops.accept(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - deadline.moment()));
        }
      }
      System.out.println(
          trainer.name() + "\t" + stops.getCount() + "\t" + Math.max(0, stops.getMax()));
    }
  }
}
