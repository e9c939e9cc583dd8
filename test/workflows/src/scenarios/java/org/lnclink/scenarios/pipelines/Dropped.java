package org.lnclink.scenarios.pipelines;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.knime.core.workbench.KNIMEWorkspacePath;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * The components that the workspace was given at start, on the options' files. Writes NAME.tsv with
 * each one's candidates, and metrics.tsv for NAGTLDA inside a cross-validation.
 */
public final class Dropped implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    try (Workflow workflow = Workflow.create(folder.resolve("workflow"))) {
      Chain chain = new Chain(workflow, new Options(arguments));
      Output network = chain.network();
      Map<String, Output> tables =
          Map.of(
              "NAGTLDA", chain.candidates(drop(workflow, "NAGTLDA", network)).out(),
              "MAGCNSE", chain.candidates(drop(workflow, "MAGCNSE", network)).out(),
              "MAGCNSE with Sequences",
                  chain
                      .candidates(
                          drop(workflow, "MAGCNSE with Sequences", network, chain.sequences()))
                      .out(),
              "Export to Candidates",
                  drop(workflow, "Export to Candidates", chain.export(), chain.ontology()).out(),
              "metrics", crossValidate(workflow, chain));
      workflow.execute();
      for (var table : tables.entrySet()) {
        table.getValue().writeTsv(folder.resolve(table.getKey() + ".tsv"));
      }
    }
  }

  private static Output crossValidate(Workflow workflow, Chain chain) throws Exception {
    Node start = chain.add("LoopStart", "split", chain.network());
    Node end =
        chain.add(
            "LoopEnd", "evaluation", start.out(1), drop(workflow, "NAGTLDA", start.out()).out());
    return chain.add("EvaluationSummary", "summary", end.out(2)).out(2);
  }

  private static Node drop(Workflow workflow, String name, Output... inputs) throws Exception {
    try (Stream<Path> listed = Files.list(KNIMEWorkspacePath.getWorkspaceDirPath().toPath())) {
      Path offered =
          listed.filter(one -> one.toString().endsWith(" components")).findFirst().orElseThrow();
      return new Node(workflow.manager(), workflow.drop(offered.resolve(name), inputs).getID());
    }
  }
}
