package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * Opens the workflow that {@link Predict} saved in each folder given. Writes the candidates that it
 * holds to stored.tsv there, and those that its stored model gives now to again.tsv.
 */
public final class Reopen implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    for (String argument : arguments) {
      Path saved = Path.of(argument);
      try (Workflow workflow = Workflow.open(saved.resolve("workflow"))) {
        assertThat(workflow.nodes()).allMatch(Node::isExecuted);
        Node ranker = workflow.node("Candidate Ranker");
        ranker.out().writeTsv(saved.resolve("stored.tsv"));
        workflow.manager().resetAndConfigureNode(ranker.id());
        assertThat(workflow.nodes()).filteredOn(node -> !node.isExecuted()).containsOnly(ranker);
        workflow.execute();
        ranker.out().writeTsv(saved.resolve("again.tsv"));
      }
    }
  }
}
