package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.knime.core.node.workflow.WorkflowManager;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * Cancels each of our nodes in a chain ever later in its run, until it finishes first. Writes each
 * model's candidates to MODEL.tsv.
 */
public final class Cancel implements Scenario {

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Options options = new Options(arguments);
    for (String model : options.models()) {
      try (Workflow workflow = Workflow.create(folder.resolve(model))) {
        Chain chain = new Chain(workflow, options);
        Node learner = chain.learner(model, chain.network());
        Node ranker = chain.candidates(learner);
        for (Node node : workflow.nodes()) {
          int cancelled = runWithCancels(node);
          if (node.equals(learner)) {
            assertThat(cancelled).as("times that %s was cancelled", node).isPositive();
          }
        }
        ranker.out().writeTsv(folder.resolve(model + ".tsv"));
      }
    }
  }

  private static int runWithCancels(Node node) throws InterruptedException {
    WorkflowManager manager = node.manager();
    manager.executePredecessorsAndWait(node.id());
    boolean ours = node.container().getNode().getFactory().getClass().getName().contains("lnclink");
    int cancelled = 0;
    for (long delay = ours ? 20 : Integer.MAX_VALUE; !node.isExecuted(); delay *= 4) {
      manager.executeUpToHere(node.id());
      if (manager.waitWhileInExecution(delay, TimeUnit.MILLISECONDS)) {
        assertThat(node.isExecuted()).as(node.toString()).isTrue();
      } else {
        cancel(node);
        cancelled += node.isExecuted() ? 0 : 1;
      }
    }
    return cancelled;
  }

  private static void cancel(Node node) throws InterruptedException {
    node.manager().cancelExecution(node.container());
    assertThat(node.manager().waitWhileInExecution(5, TimeUnit.MINUTES)).isTrue();
    if (!node.isExecuted()) {
      assertThat(node.message()).as(node.toString()).doesNotContainIgnoringCase("failed");
      assertThat(node.out().value()).as(node.toString()).isNull();
    }
  }
}
