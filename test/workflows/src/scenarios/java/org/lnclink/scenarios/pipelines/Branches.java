package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** Two branches of each model, with different seeds, at once and then node by node. */
public final class Branches implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Options options = new Options(arguments);
    for (String model : options.models()) {
      try (Workflow workflow = Workflow.create(folder.resolve(model))) {
        Chain chain = new Chain(workflow, options);
        Node first = chain.learner(model, chain.network());
        Node second = chain.learner(model, chain.network()).set("seed", 2L);
        List<Node> rankers = List.of(chain.candidates(first), chain.candidates(second));
        AtomicBoolean overlapped = new AtomicBoolean();
        for (Node learner : List.of(first, second)) {
          learner
              .container()
              .addNodeStateChangeListener(
                  event -> overlapped.compareAndSet(false, running(first) && running(second)));
        }

        // Both learners wait for all that leads to either, so that they start together.
        for (Node node : workflow.nodes()) {
          if (!rankers.contains(node) && !node.equals(first) && !node.equals(second)) {
            workflow.manager().executeUpToHere(node.id());
          }
        }
        await(workflow);
        workflow.execute();
        assertThat(overlapped).as("both %s learners ran at once", model).isTrue();
        var together = results(rankers);
        assertThat(together.get(0)).isNotEqualTo(together.get(1));

        workflow.manager().resetAndConfigureAll();
        for (Node node : workflow.nodes()) {
          workflow.manager().executeUpToHere(node.id());
          await(workflow);
        }
        assertThat(results(rankers)).isEqualTo(together);
      }
    }
  }

  private static boolean running(Node node) {
    return node.container().getNodeContainerState().toString().equals("EXECUTING");
  }

  private static void await(Workflow workflow) throws InterruptedException {
    assertThat(workflow.manager().waitWhileInExecution(10, TimeUnit.MINUTES)).isTrue();
  }

  private static List<List<List<String>>> results(List<Node> rankers) {
    return rankers.stream().map(ranker -> ranker.out().rows()).toList();
  }
}
