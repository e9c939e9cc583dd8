package org.lnclink.scenarios.examples;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.context.ports.ExtendablePortGroup;
import org.knime.core.node.context.ports.ModifiablePortsConfiguration;
import org.knime.core.node.port.PortType;
import org.knime.core.node.workflow.AnnotationData;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.ConnectionUIInformation;
import org.knime.core.node.workflow.NodeAnnotationData;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.WorkflowMetadata;
import org.knime.shared.workflow.def.AnnotationDataDef.ContentTypeEnum;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Workflow;

/** Lays a workflow out on a grid, with a title above it and a box around each step. */
public record Canvas(Workflow workflow) {
  static final int NODE_SIZE = 32;
  private static final int COLUMN = 150;
  private static final int ROW = 110;
  private static final int LANE = 34;
  private static final int MARGIN = 20;
  private static final int TITLE_HEIGHT = 90;
  private static final int STEP_TEXT_HEIGHT = 150;
  private static final int STEP_TOP = MARGIN + TITLE_HEIGHT + MARGIN;
  private static final int BORDER_COLOUR = 0xc0c4c6;
  static final ZonedDateTime WRITTEN = ZonedDateTime.parse("2027-01-01T00:00:00Z");

  /** The factory of our node with a name such as "GipSimilarity". A full name stays as it is. */
  public static String factory(String name) {
    return name.contains(".")
        ? name
        : "org.lnclink.nodes." + name.toLowerCase(Locale.ROOT) + "." + name + "NodeFactory";
  }

  /**
   * Adds a node. Its group of ports grows for as long as the inputs fit it. Null leaves one open.
   */
  public Node add(String name, int column, int row, String label, Output... inputs)
      throws Exception {
    Node node = workflow.add(factory(name));
    for (int port = 0; port < inputs.length; port++) {
      if (inputs[port] != null && followsGroupOf(node, port, inputs[port].type())) {
        grow(node, inputs[port].type());
      }
    }
    // Optional inputs first, so that no complaint about a half-wired node is saved with it.
    for (int port = inputs.length - 1; port >= 0; port--) {
      if (inputs[port] != null) {
        node.wire(port, inputs[port]);
      }
    }
    put(node, column, row);
    NodeAnnotationData text = NodeAnnotationData.createFromObsoleteCustomName(label);
    node.container().getNodeAnnotation().copyFrom(text, false);
    return node;
  }

  static Node put(Node node, int column, int row) {
    return node.at(
        MARGIN + column * COLUMN + (COLUMN - NODE_SIZE) / 2,
        STEP_TOP + STEP_TEXT_HEIGHT + row * ROW);
  }

  private static boolean followsGroupOf(Node node, int port, PortType type) {
    var ports = ports(node).orElse(null);
    int end = 0;
    for (String name : ports == null ? List.<String>of() : ports.getPortGroupNames()) {
      var group = ports.getGroup(name);
      end += group.definesInputPorts() ? group.getInputPorts().length : 0;
      if (group instanceof ExtendablePortGroup growing) {
        return port == end
            && Stream.of(growing.getSupportedPortTypes()).anyMatch(one -> one.isSuperTypeOf(type));
      }
    }
    return false;
  }

  private static Optional<ModifiablePortsConfiguration> ports(Node node) {
    return node.container()
        .getNode()
        .getCopyOfCreationConfig()
        .flatMap(made -> made.getPortConfig());
  }

  private static void grow(Node node, PortType type) {
    var ports = ports(node).orElseThrow();
    String group =
        ports.getPortGroupNames().stream()
            .filter(name -> ports.getGroup(name) instanceof ExtendablePortGroup)
            .findFirst()
            .orElseThrow();
    node.addPort(group, type);
  }

  /** Adds a Group Loop Start that runs once for each fold. */
  public Node eachFold(int column, int row, Output folds) throws Exception {
    Node start = add(KnimeNodes.GROUP_LOOP_START, column, row, "one fold at a time");
    return start
        .set("categoryColumns/manualFilter/manuallySelected", new String[] {"fold"})
        .wire(folds);
  }

  /** Adds a Loop End that collects the metrics and the curves. */
  public Node collect(int column, int row, String label, Output metrics, Output curves)
      throws Exception {
    Node end = add(KnimeNodes.LOOP_END, column, row, label);
    grow(end, BufferedDataTable.TYPE);
    return end.wire(metrics, curves).set("addIterationColumn", false);
  }

  /** Leads each wire that would pass straight through a node along the lane above that row. */
  void route() {
    for (ConnectionContainer wire : workflow.manager().getConnectionContainers()) {
      int[] from = place(wire.getSource());
      int[] to = place(wire.getDest());
      boolean blocked =
          from[1] == to[1]
              && workflow.nodes().stream()
                  .map(node -> place(node.id()))
                  .anyMatch(at -> at[1] == from[1] && from[0] < at[0] && at[0] < to[0]);
      if (blocked) {
        int lane = from[1] - LANE;
        int[] enter = {from[0] + NODE_SIZE / 2 + COLUMN * 2 / 3, lane};
        int[] leave = {to[0] + NODE_SIZE / 2 - COLUMN * 2 / 3, lane};
        wire.setUIInfo(ConnectionUIInformation.builder().setBendpoints(enter, leave).build());
      }
    }
  }

  private int[] place(NodeID node) {
    return workflow.manager().getNodeContainer(node).getUIInformation().getBounds();
  }

  /** Titles a workflow that is this many columns wide, on the canvas and in its description. */
  public void title(int columns, String title, String text) {
    annotate(MARGIN, MARGIN, columns * COLUMN - MARGIN / 2, TITLE_HEIGHT, title, text);
    workflow
        .manager()
        .setContainerMetadata(
            WorkflowMetadata.fluentBuilder()
                .withPlainContent()
                .withLastModified(WRITTEN)
                .withDescription(title + ". " + text)
                .withAuthor("LncLink")
                .withCreated(WRITTEN)
                .addTag("LncLink")
                .build());
  }

  /** Draws a box around these columns and this many rows. */
  public void step(int first, int last, int rows, String title, String text) {
    int width = (last - first + 1) * COLUMN - MARGIN / 2;
    int height = STEP_TEXT_HEIGHT + rows * ROW - MARGIN;
    annotate(MARGIN + first * COLUMN, STEP_TOP, width, height, title, text);
  }

  private void annotate(int x, int y, int width, int height, String title, String text) {
    AnnotationData data = new AnnotationData();
    data.setContentType(ContentTypeEnum.HTML);
    data.setVersion(AnnotationData.VERSION_20230412);
    data.setText("<p><strong>" + title + "</strong></p><p>" + text + "</p>");
    data.setDimension(x, y, width, height);
    data.setBgColor(0xffffff);
    data.setBorderColor(BORDER_COLOUR);
    data.setBorderSize(2);
    workflow.manager().addWorkflowAnnotation(data, -1);
  }
}
