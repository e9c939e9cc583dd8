package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** What {@code lnclink evaluate} does, with our own loop nodes. Writes metrics.tsv. */
public final class Compare implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Options options = new Options(arguments);
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Chain chain = new Chain(workflow, options);
      Node start = chain.add("LoopStart", "split", chain.network());
      List<Output> inputs = new ArrayList<>(List.of(start.out(1)));
      for (String model : options.models()) {
        inputs.add(chain.learner(model, start.out()).out());
      }
      Node end = chain.canvas().add("LoopEnd", 1, 4, "", inputs.toArray(Output[]::new));
      Node summary = chain.add("EvaluationSummary", "summary", end.out(2), end.out(3));
      workflow.execute();
      summary.out(2).writeTsv(folder.resolve("metrics.tsv"));
    }
  }
}
