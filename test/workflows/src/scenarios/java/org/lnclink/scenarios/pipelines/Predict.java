package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** What {@code lnclink predict} does, as nodes. Writes candidates.tsv and saves the workflow. */
public final class Predict implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Stopwatch stopwatch = new Stopwatch();
    Options options = new Options(arguments);
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Chain chain = new Chain(workflow, options);
      Node ranker = chain.candidates(chain.learner(options.models().get(0), chain.network()));
      stopwatch.executeAndSave(workflow);
      ranker.out().writeTsv(folder.resolve("candidates.tsv"));
      stopwatch.write(workflow, folder);
    }
  }
}
