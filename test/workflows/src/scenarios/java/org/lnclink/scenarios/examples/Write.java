package org.lnclink.scenarios.examples;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * Has KNIME write each example, its diagram, and the components. The argument is the project's
 * root.
 */
public final class Write implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    // KNIME records who saved a workflow.
    System.setProperty("user.name", "LncLink");
    Path root = Path.of(arguments.get(0));
    for (Examples.Example example : Examples.ALL) {
      try (Workflow workflow = example.create(folder)) {
        Files.createDirectories(example.file(root).getParent());
        Files.createDirectories(example.diagram(root).getParent());
        workflow.save();
        Path saved = folder.resolve(example.name());
        WriterVersion.lower(saved);
        Workflow.pack(List.of(saved), folder, example.file(root));
        Files.writeString(example.diagram(root), Drawing.of(workflow));
      }
    }
    Path components = Components.write(folder);
    WriterVersion.lower(components);
    Workflow.pack(
        Components.names().stream().map(components::resolve).toList(),
        folder,
        root.resolve(Components.ARCHIVE));
  }
}
