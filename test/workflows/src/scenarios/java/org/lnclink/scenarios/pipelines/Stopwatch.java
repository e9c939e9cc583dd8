package org.lnclink.scenarios.pipelines;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Workflow;

/** Where a run's time goes, counted from the start of the process, for the benchmarks. */
final class Stopwatch {
  private final List<String> lines = new ArrayList<>(List.of("part\tmilliseconds"));
  private long last;

  Stopwatch() {
    lap("start-up");
  }

  private void lap(String part) {
    long now = ManagementFactory.getRuntimeMXBean().getUptime();
    lines.add(part + "\t" + (now - last));
    last = now;
  }

  void executeAndSave(Workflow workflow) throws Exception {
    lap("wiring");
    workflow.execute();
    lap("executing");
    workflow.save();
    lap("saving");
  }

  /** Writes times.tsv. Branches run at once, so the nodes' times may add up to more. */
  void write(Workflow workflow, Path folder) throws IOException {
    for (Node node : workflow.nodes()) {
      long time = node.container().getNodeTimer().getExecutionDurationSinceStart();
      lines.add("node " + node.id().getIndex() + " " + node.name() + "\t" + time);
    }
    Files.write(folder.resolve("times.tsv"), lines);
  }
}
