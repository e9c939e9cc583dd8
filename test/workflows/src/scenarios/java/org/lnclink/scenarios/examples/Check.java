package org.lnclink.scenarios.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.config.base.JSONConfig;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Stored;
import org.lnclink.scenarios.Workflow;

/**
 * Imports each committed example, compares it with what {@link Write} would write now, and runs it.
 * Its result goes to NAME.tsv. The argument is the project's root.
 */
public final class Check implements Scenario {
  private static final String STALE = "%s is stale; -Dlnclink.update rewrites it";

  /** How the warnings that belong to an example begin. */
  private static final List<String> WARNINGS =
      List.of(
          "5-knime-learner, Evaluation: The leak check cannot follow",
          "5-knime-learner, Evaluation Summary: The leak check cannot follow",
          "5-knime-learner, Scorer: There were missing values",
          "7-rna-seq-hits, Candidate Ranker: Your list");

  /** Other versions give KNIME's own nodes other settings. */
  private static final boolean SAME_KNIME = KNIMEConstants.MAJOR == 5 && KNIMEConstants.MINOR == 8;

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Path root = Path.of(arguments.get(0));
    componentsAreCurrent(root, folder);
    List<String> warnings = new ArrayList<>();
    for (Examples.Example example : Examples.ALL) {
      Path imported =
          Workflow.unpack(example.file(root), folder.resolve("imported-" + example.name()));
      WriterVersion.requireOldest(imported);
      try (Workflow committed = Workflow.open(imported);
          Workflow fresh = example.create(folder)) {
        fresh.save();
        assertThat(storedSettings(imported))
            .as(STALE, example.name())
            .isEqualTo(storedSettings(folder.resolve(example.name())));
        assertThat(Drawing.of(committed)).as(STALE, example.name()).isEqualTo(Drawing.of(fresh));
        if (SAME_KNIME) {
          assertThat(example.diagram(root)).as(STALE, "The diagram").hasContent(Drawing.of(fresh));
        }
        committed.execute();
        for (Node node : committed.nodes()) {
          // A fold can leave a name with no links, which learners rightly point out.
          if (!node.message().isEmpty()
              && committed.nodes().stream().noneMatch(one -> one.name().endsWith("Loop Start"))) {
            warnings.add(example.name() + ", " + node.name() + ": " + node.message());
          }
          if (List.of("Candidate Ranker", "Evaluation Summary", "Cross-Validation Loop End")
              .contains(node.name())) {
            assertThat(node.out().rows()).hasSizeGreaterThan(5);
            node.out().writeTsv(folder.resolve(example.name() + ".tsv"));
          }
        }
      }
    }
    assertThat(warnings)
        .zipSatisfy(WARNINGS, (given, meant) -> assertThat(given).startsWith(meant));
  }

  private static void componentsAreCurrent(Path root, Path folder) throws Exception {
    Path committed = Workflow.unpack(root.resolve(Components.ARCHIVE), folder.resolve("imported"));
    WriterVersion.requireOldest(committed);
    Path fresh = Components.write(folder);
    try (Workflow workflow = Workflow.create(folder.resolve("dropped"))) {
      for (String name : Components.names()) {
        assertThat(Drawing.of(workflow.inside(workflow.drop(committed.resolve(name)))))
            .as(STALE, name)
            .isEqualTo(Drawing.of(workflow.inside(workflow.drop(fresh.resolve(name)))));
        assertThat(storedSettings(committed.resolve(name)))
            .as(STALE, name)
            .isEqualTo(storedSettings(fresh.resolve(name)));
      }
    }
  }

  /** From the files, because loading would fill in a key that they lack. */
  private static List<String> storedSettings(Path workflow) throws Exception {
    List<String> all = new ArrayList<>();
    for (NodeSettingsRO stored : Stored.nodes(workflow).values()) {
      String factory = stored.getString("factory");
      if (SAME_KNIME || factory.startsWith("org.lnclink.")) {
        all.add(
            factory
                + " "
                + JSONConfig.toJSONString(
                    stored.getNodeSettings("model"), JSONConfig.WriterConfig.DEFAULT));
      }
    }
    return all;
  }
}
