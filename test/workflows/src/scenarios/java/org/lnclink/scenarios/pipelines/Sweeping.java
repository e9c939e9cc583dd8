package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** A loop of KNIME's around a cross-validation, and a cross-validation that is run again. */
public final class Sweeping implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    List<List<String>> means;
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Canvas on = new Canvas(workflow);
      Node data =
          on.add("ExampleData", 0, 0, "").set(Map.of("lncrnas", 40, "diseases", 16, "links", 150));
      Node network = on.add("AssociationNetwork", 1, 0, "", data.out());
      Node values =
          on.add(KnimeNodes.INTERVAL_LOOP_START, 1, 1, "", data.out())
              .set(Map.of("from", 0.25, "to", 0.75, "step", 0.25));
      Node start =
          on.add("LoopStart", 2, 0, "", network.out())
              .set(Map.of("split", "pairs", "folds", 3))
              .after(values);
      Node walk =
          on.add("Baseline", 3, 0, "", start.out())
              .set("method", "random-walk")
              .control("restart", "loop_value");
      Node end = on.add("LoopEnd", 4, 0, "", start.out(1), walk.out());
      assertThat(variable(end, "auc")).as("before execution").isNaN();
      Node all = on.collect(5, 0, "", end.out(2), end.out(3));
      Node summary = on.add("EvaluationSummary", 6, 0, "", all.out(), all.out(1));
      workflow.execute();

      means = summary.out().rows();
      List<List<String>> auc = means.stream().filter(row -> row.get(2).equals("auc")).toList();
      assertThat(auc)
          .extracting(row -> row.get(0) + " " + row.get(3))
          .containsExactly(
              "random-walk:baseline.restart=0.25 3",
              "random-walk:baseline.restart=0.5 3",
              "random-walk:baseline.restart=0.75 3",
              "degree 3");
      assertThat(variable(summary, "auc")).isEqualTo(Double.parseDouble(auc.get(0).get(4)));
      assertThat(variable(end, "auc")).isEqualTo(Double.parseDouble(auc.get(2).get(4)));
      workflow.manager().resetAndConfigureNode(end.id());
      workflow.execute();
      assertThat(summary.out().rows()).isEqualTo(means);
      workflow.save();
    }
    try (Workflow workflow = Workflow.open(folder.resolve("workflow"))) {
      assertThat(variable(workflow.node("Cross-Validation Loop End"), "degree.auc"))
          .isBetween(0.5, 1.0);
      workflow.manager().resetAndConfigureNode(workflow.node("Baseline").id());
      workflow.execute();
      assertThat(workflow.node("Evaluation Summary").out().rows()).isEqualTo(means);
    }
  }

  private static double variable(Node node, String name) {
    var all = node.container().getOutPort(1).getFlowObjectStack().getAllAvailableFlowVariables();
    assertThat(all).as(node.toString()).containsKey(name);
    return all.get(name).getDoubleValue();
  }
}
