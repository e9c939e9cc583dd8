package org.lnclink.scenarios.pipelines;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * What {@code lnclink evaluate} does, as nodes inside Group Loop Start and Loop End. Writes
 * metrics.tsv and saves the workflow.
 */
public final class Evaluate implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Stopwatch stopwatch = new Stopwatch();
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Node summary = wire(workflow, new Options(arguments), false);
      stopwatch.executeAndSave(workflow);
      summary.out(2).writeTsv(folder.resolve("metrics.tsv"));
      stopwatch.write(workflow, folder);
    }
  }

  /** Returns the Evaluation Summary. If leaky, similarities are computed before Hold Out. */
  static Node wire(Workflow workflow, Options options, boolean leaky) throws Exception {
    Chain chain = new Chain(workflow, options);
    Optional<Path> given = options.file("--folds");
    Output folds =
        given.isPresent()
            ? Readers.table(workflow, given.get())
            : chain.add("Partitioner", "split", chain.network()).out();
    Output rows = chain.canvas().eachFold(0, 4, folds).out();
    Node holdOut = chain.add("HoldOut", "holdout", chain.network(), rows, chain.ontology());
    List<String> models = options.models();
    Output[] metrics = new Output[models.size()];
    Output[] curves = new Output[models.size()];
    for (int i = 0; i < models.size(); i++) {
      Output training = holdOut.out();
      Output model =
          chain.learner(models.get(i), training, leaky ? chain.network() : training).out();
      Node evaluation =
          chain.add("Evaluation", "evaluation", holdOut.out(1), model, null, chain.ontology());
      metrics[i] = evaluation.out();
      curves[i] = evaluation.out(1);
    }
    Node end = chain.canvas().collect(1, 4, "", joined(chain, metrics), joined(chain, curves));
    return chain.add("EvaluationSummary", "summary", end.out(), end.out(1));
  }

  private static Output joined(Chain chain, Output[] tables) throws Exception {
    return tables.length == 1
        ? tables[0]
        : chain.add(KnimeNodes.CONCATENATE, "concatenate", tables).out();
  }
}
