package org.lnclink.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.config.base.AbstractConfigEntry;
import org.knime.core.node.config.base.ConfigBase;

/** What a workflow's files hold, before KNIME fills in or drops anything. */
public final class Stored {
  private Stored() {}

  /** The settings.xml of each node, by its number. */
  public static Map<Integer, NodeSettingsRO> nodes(Path workflow) throws Exception {
    Map<Integer, NodeSettingsRO> nodes = new TreeMap<>();
    NodeSettingsRO listed = read(workflow.resolve("workflow.knime")).getNodeSettings("nodes");
    for (String key : listed) {
      NodeSettingsRO node = listed.getNodeSettings(key);
      nodes.put(node.getInt("id"), read(workflow.resolve(node.getString("node_settings_file"))));
    }
    return nodes;
  }

  /** Opens a workflow, and fails unless it has every node and wire, and our nodes every setting. */
  public static Workflow openWhole(Path folder) throws Exception {
    Map<Integer, NodeSettingsRO> stored = nodes(folder);
    int wires =
        read(folder.resolve("workflow.knime")).getNodeSettings("connections").getChildCount();
    Workflow workflow = Workflow.open(folder);
    assertThat(workflow.manager().getConnectionContainers()).hasSize(wires);
    assertThat(workflow.nodes()).hasSize(stored.size());
    for (Node node : workflow.nodes()) {
      NodeSettingsRO saved = stored.get(node.id().getIndex());
      String factory = saved.getString("factory");
      assertThat(node.container().getNode().getFactory().getClass().getName()).isEqualTo(factory);
      if (factory.startsWith("org.lnclink.")
          && saved.getNodeSettings("model").getChildCount() > 0) {
        NodeSettings inUse = new NodeSettings("model");
        node.container().getNode().saveModelSettingsTo(inUse);
        assertThat(values(inUse))
            .as(node.name())
            .containsAllEntriesOf(values((ConfigBase) saved.getNodeSettings("model")));
      }
    }
    return workflow;
  }

  private static Map<String, String> values(ConfigBase settings) {
    Map<String, String> values = new TreeMap<>();
    for (String key : settings) {
      AbstractConfigEntry entry = settings.getEntry(key);
      values.put(key, entry.toStringValue());
    }
    return values;
  }

  private static NodeSettingsRO read(Path file) throws Exception {
    try (InputStream in = Files.newInputStream(file)) {
      return NodeSettings.loadFromXML(in);
    }
  }
}
