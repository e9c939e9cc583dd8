package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every node inside KNIME, and workflows that are passed on. */
@InKnime
class NodesTest {
  /**
   * One executed workflow and a folder of examples from each release. Those of earlier releases are
   * never rewritten.
   */
  private static final Path FIXTURES = Project.ROOT.resolve("test/workflows/fixtures");

  @ParameterizedTest
  @ValueSource(strings = {"Dialogs", "Mistakes", "Lifecycle", "Tables", "Damage"})
  void everyNodeBehaves(String scenario, Installation knime) throws Exception {
    knime.run("nodes." + scenario, Project.folder("nodes-" + scenario));
  }

  @Test
  void anExecutedWorkflowOpensElsewhereWithItsResults(Installation knime) throws Exception {
    Path archive = Project.folder("shared").resolve("every-node.knwf");
    Path sender = Project.folder("sender");
    knime.run("nodes.Export", sender, archive);
    Installation.delete(sender);

    knime.run("nodes.Import", Project.folder("receiver"), archive);
  }

  @Test
  void theWorkflowOfEveryReleaseStillOpens(Installation knime) throws Exception {
    Path current = FIXTURES.resolve("every-node-" + Project.VERSION + ".knwf");
    if (Boolean.getBoolean("lnclink.update")) {
      knime.run("nodes.Export", Project.folder("fixture"), current);
    }
    List<Path> fixtures;
    try (Stream<Path> files = Files.list(FIXTURES)) {
      fixtures = files.sorted().toList();
    }

    assertThat(fixtures).as("-Dlnclink.update adds this release's").contains(current);
    for (Path fixture : fixtures) {
      String scenario = Files.isDirectory(fixture) ? "examples.Released" : "nodes.Import";
      knime.run(scenario, Project.folder("open-" + fixture.getFileName()), fixture);
    }
  }
}
