package org.lnclink.scenarios;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.context.ModifiableNodeCreationConfiguration;
import org.knime.core.node.context.ports.ExtendablePortGroup;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.NodeUIInformation;
import org.knime.core.node.workflow.WorkflowManager;

/** A node in a workflow. Ports count from 0, and leave out the flow variable port. */
public record Node(WorkflowManager manager, NodeID id) {
  /** An output port. */
  public record Output(Node node, int port) {
    public PortType type() {
      return node.manager().getNodeContainer(node.id()).getOutPort(port + 1).getPortType();
    }

    public PortObject value() {
      return node.manager().getNodeContainer(node.id()).getOutPort(port + 1).getPortObject();
    }

    /** The table on this port as text, with the column names first. A missing cell is empty. */
    public List<List<String>> rows() {
      BufferedDataTable table = (BufferedDataTable) value();
      List<List<String>> rows = new ArrayList<>();
      rows.add(List.of(table.getDataTableSpec().getColumnNames()));
      for (DataRow row : table) {
        rows.add(row.stream().map(Output::text).toList());
      }
      return rows;
    }

    private static String text(DataCell cell) {
      return cell.isMissing() ? "" : cell.toString();
    }

    public void writeTsv(Path file) throws IOException {
      Files.write(file, rows().stream().map(row -> String.join("\t", row)).toList());
    }
  }

  public NativeNodeContainer container() {
    return (NativeNodeContainer) manager.getNodeContainer(id);
  }

  /** Without the mark that a general name has. */
  public String name() {
    return container().getName().replace(" (LncLink)", "");
  }

  public Output out() {
    return out(0);
  }

  public Output out(int port) {
    return new Output(this, port);
  }

  /** Wires the first input ports in order. A null leaves its port open. */
  public Node wire(Output... inputs) {
    for (int port = 0; port < inputs.length; port++) {
      if (inputs[port] != null) {
        wire(port, inputs[port]);
      }
    }
    return this;
  }

  public Node wire(int port, Output input) {
    manager.addConnection(input.node().id(), input.port() + 1, id, port + 1);
    return this;
  }

  /** Wires the last input port, which may stand behind a group of the same type. */
  public Node wireLast(Output input) {
    return wire(container().getNrInPorts() - 2, input);
  }

  /** Makes this node wait for another, through their flow variable ports. */
  public Node after(Node other) {
    manager.addConnection(other.id(), 0, id, 0);
    return this;
  }

  /** Adds a port to an extendable group, as the plus on the node does. */
  public Node addPort(String group, PortType type) {
    ModifiableNodeCreationConfiguration configuration =
        container().getNode().getCopyOfCreationConfig().orElseThrow();
    ((ExtendablePortGroup) configuration.getPortConfig().orElseThrow().getGroup(group))
        .addPort(type);
    manager.replaceNode(id, configuration);
    return this;
  }

  public Node at(int x, int y) {
    container().setUIInformation(NodeUIInformation.builder().setNodeLocation(x, y, -1, -1).build());
    return this;
  }

  /** All that KNIME stores for the node. The dialog's values are under "model". */
  public NodeSettings settings() {
    return container().getNodeSettings();
  }

  public Node set(String path, Object value) throws InvalidSettingsException {
    return set(Map.of(path, value));
  }

  /**
   * Changes settings in one step, as a dialog's OK does. A path such as "a/b" starts under "model".
   * Its key must exist, so that a renamed setting fails the scenario.
   */
  public Node set(Map<String, ?> values) throws InvalidSettingsException {
    NodeSettings settings = settings();
    for (var entry : values.entrySet()) {
      NodeSettings group = settings.getNodeSettings("model");
      String[] keys = entry.getKey().split("/");
      for (int i = 0; i < keys.length; i++) {
        if (!group.containsKey(keys[i])) {
          throw new AssertionError(name() + " has no " + entry.getKey() + " in " + group.keySet());
        }
        if (i < keys.length - 1) {
          group = group.getNodeSettings(keys[i]);
        }
      }
      put(group, keys[keys.length - 1], entry.getValue());
    }
    manager.loadNodeSettings(id, settings);
    return this;
  }

  /** Gives settings that the node stores only once they have a value. */
  public Node fill(Map<String, String> values) throws InvalidSettingsException {
    NodeSettings settings = settings();
    new TreeMap<>(values).forEach(settings.getNodeSettings("model")::addString);
    manager.loadNodeSettings(id, settings);
    return this;
  }

  /** Lets a flow variable give a setting, as the button beside its field does. */
  public Node control(String key, String variable) throws InvalidSettingsException {
    NodeSettings settings = settings();
    var binding =
        settings.addNodeSettings("variables").addNodeSettings("tree").addNodeSettings(key);
    settings.getNodeSettings("variables").addString("version", "V_2019_09_13");
    binding.addString("used_variable", variable);
    binding.addString("exposed_variable", null);
    manager.loadNodeSettings(id, settings);
    return this;
  }

  private static void put(NodeSettings group, String key, Object value) {
    if (value instanceof Boolean flag) {
      group.addBoolean(key, flag);
    } else if (value instanceof Integer number) {
      group.addInt(key, number);
    } else if (value instanceof Long number) {
      group.addLong(key, number);
    } else if (value instanceof Double number) {
      group.addDouble(key, number);
    } else if (value instanceof String[] texts) {
      group.addStringArray(key, texts);
    } else {
      group.addString(key, value.toString());
    }
  }

  public boolean isExecuted() {
    return container().getNodeContainerState().isExecuted();
  }

  /** The warning or error shown on the node, or an empty string. */
  public String message() {
    return container().getNodeMessage().getMessage();
  }

  @Override
  public String toString() {
    return container().getNameWithID()
        + " "
        + container().getNodeContainerState()
        + " "
        + message();
  }
}
