package org.lnclink.scenarios.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Stored;
import org.lnclink.scenarios.Workflow;

/** Opens and runs the examples of an earlier release. The argument is their folder. */
public final class Released implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    List<Path> files;
    try (Stream<Path> listed = Files.list(Path.of(arguments.get(0)))) {
      files = listed.sorted().toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      Path imported = Workflow.unpack(file, folder.resolve(file.getFileName()));
      try (Workflow workflow = Stored.openWhole(imported)) {
        workflow.execute();
        assertThat(workflow.nodes())
            .filteredOn(
                node -> List.of("Candidate Ranker", "Evaluation Summary").contains(node.name()))
            .singleElement()
            .satisfies(result -> assertThat(result.out().rows()).hasSizeGreaterThan(5));
        System.out.println(file.getFileName() + " is whole, and ran.");
      }
    }
  }
}
