package org.lnclink.scenarios.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** Cross-validation with GIP computed before Hold Out must end in Evaluation's refusal. */
public final class Leak implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Node summary = Evaluate.wire(workflow, new Options(arguments), true);
      assertThat(workflow.tryToExecute()).isFalse();
      assertThat(summary.isExecuted()).isFalse();
      Node evaluation = workflow.node("Evaluation");
      assertThat(evaluation.isExecuted()).isFalse();
      assertThat(evaluation.message()).as(workflow.toString()).contains("GIP", "Hold Out");
      System.out.println(evaluation.message());
    }
  }
}
