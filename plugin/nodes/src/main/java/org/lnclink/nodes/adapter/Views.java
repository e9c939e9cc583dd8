package org.lnclink.nodes.adapter;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectHolder;
import org.knime.core.node.workflow.ConnectionContainer;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.WorkflowManager;
import org.lnclink.data.Table;
import org.lnclink.nodes.port.PageCache;
import org.lnclink.nodes.port.ValuePortObject;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/**
 * Makes a view's page from what is on the node's ports. Keeping those values as the node's internal
 * data would save each of them twice, and a stored page could carry scripts of someone else's.
 */
final class Views {
  /** KNIME counts the flow variable port as port 0. */
  private static final int FIRST_PORT = 1;

  private static final PageCache PAGES = new PageCache();

  private Views() {}

  /** The initial data of the view that KNIME is opening, which view/index.html shows. */
  static Map<String, String> page(StageNode<?> node, StageNode.View view) {
    NodeContainer container = NodeContext.getContext().getNodeContainer();
    List<Input<?>> ports = Input.perPort(node.inputs(), container.getNrInPorts() - FIRST_PORT);
    Executed executed =
        new Executed(
            ports,
            port -> StageModel.read(ports, port, input(container, port), Progress.NONE),
            port ->
                output(
                    container,
                    port,
                    OutputPorts.present(node.outputs(), container.getNrOutPorts() - FIRST_PORT)
                        .indexOf(port)),
            () -> provenance(container));
    return PAGES.data(
        container.getOutPort(FIRST_PORT).getPortObject(), () -> view.page().apply(executed));
  }

  private static @Nullable PortObject input(NodeContainer container, int port) {
    WorkflowManager workflow = container.getParent();
    ConnectionContainer connection =
        workflow.getIncomingConnectionFor(container.getID(), port + FIRST_PORT);
    if (connection == null) {
      return null;
    }
    NodeID source = connection.getSource();
    return (Objects.equals(source, workflow.getID())
            ? workflow.getWorkflowIncomingPort(connection.getSourcePort())
            : workflow.getNodeContainer(source).getOutPort(connection.getSourcePort()))
        .getPortObject();
  }

  private static Object output(NodeContainer container, Output<?> output, int port) {
    if (port < 0) {
      return Table.builder(Objects.requireNonNullElse(output.columns(), List.of())).build();
    }
    PortObject object = container.getOutPort(port + FIRST_PORT).getPortObject();
    return object instanceof BufferedDataTable table
        ? KnimeTables.read(table, false, Progress.NONE)
        : ((ValuePortObject) object).value();
  }

  private static Provenance provenance(NodeContainer container) {
    PortObjectHolder model = (PortObjectHolder) ((NativeNodeContainer) container).getNodeModel();
    return ((ValuePortObject) model.getInternalPortObjects()[0]).value().provenance();
  }
}
