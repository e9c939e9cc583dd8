package org.lnclink.scenarios.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.config.base.JSONConfig;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/**
 * Imports each committed example, compares it with what {@link Write} would write now, and runs it.
 * Its result goes to NAME.tsv. The argument is the project's root.
 */
public final class Check implements Scenario {
  private static final String STALE = "%s is stale; -Dlnclink.update rewrites it";

  /** Other versions give KNIME's own nodes other settings. */
  private static final boolean SAME_KNIME = KNIMEConstants.MAJOR == 5 && KNIMEConstants.MINOR == 8;

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Path root = Path.of(arguments.get(0));
    for (Examples.Example example : Examples.ALL) {
      Path imported =
          Workflow.unpack(example.file(root), folder.resolve("imported-" + example.name()));
      try (Workflow committed = Workflow.open(imported);
          Workflow fresh = example.create(folder)) {
        fresh.save();
        assertThat(storedSettings(committed))
            .as(STALE, example.name())
            .isEqualTo(storedSettings(fresh));
        assertThat(Drawing.of(committed)).as(STALE, example.name()).isEqualTo(Drawing.of(fresh));
        if (SAME_KNIME) {
          assertThat(example.diagram(root)).as(STALE, "The diagram").hasContent(Drawing.of(fresh));
        }
        committed.execute();
        for (Node node : committed.nodes()) {
          // A fold can leave a name with no links, which learners rightly point out.
          if (!example.name().contains("cross-validation")) {
            assertThat(node.message()).as("%s in %s", node.name(), example.name()).isEmpty();
          }
          if (List.of("Candidate Ranker", "Evaluation Summary").contains(node.name())) {
            assertThat(node.out().rows()).hasSizeGreaterThan(5);
            node.out().writeTsv(folder.resolve(example.name() + ".tsv"));
          }
        }
      }
    }
  }

  /** From the files, because loading would fill in a key that they lack. */
  private static List<String> storedSettings(Workflow workflow) throws Exception {
    List<String> all = new ArrayList<>();
    for (Node node : workflow.nodes()) {
      Path file =
          node.container().getNodeContainerDirectory().getFile().toPath().resolve("settings.xml");
      try (InputStream in = Files.newInputStream(file)) {
        NodeSettingsRO stored = NodeSettings.loadFromXML(in);
        String factory = stored.getString("factory");
        if (SAME_KNIME || factory.startsWith("org.lnclink.")) {
          all.add(
              factory
                  + " "
                  + JSONConfig.toJSONString(
                      stored.getNodeSettings("model"), JSONConfig.WriterConfig.DEFAULT));
        }
      }
    }
    return all;
  }
}
