package org.lnclink.scenarios.nodes;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** Executes every node, and exports the workflow with its results to the file in the argument. */
public final class Export implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    // KNIME records who saved a workflow.
    System.setProperty("user.name", "LncLink");
    Path archive = Path.of(arguments.get(0));
    Files.createDirectories(archive.getParent());
    try (Workflow workflow = Everything.create(folder.resolve("every-node"))) {
      workflow.execute();
      workflow.export(archive);
    }
  }
}
