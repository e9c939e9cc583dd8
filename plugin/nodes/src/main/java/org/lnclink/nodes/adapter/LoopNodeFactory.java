package org.lnclink.nodes.adapter;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.ConfigurableNodeFactory;
import org.knime.core.node.Node;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeView;
import org.knime.core.node.context.NodeCreationConfiguration;
import org.knime.core.node.context.ports.PortsConfiguration;
import org.knime.core.node.port.PortType;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.core.webui.node.view.NodeViewFactory;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;

/**
 * The factory of a node that starts or ends a loop. KNIME's fluent API has no such nodes, so this
 * one makes the ports and the model, and takes the description, dialog and view from a {@link
 * StageNodeFactory}, whose rules for subclasses hold here too.
 */
public abstract class LoopNodeFactory extends ConfigurableNodeFactory<NodeModel>
    implements NodeDialogFactory, NodeViewFactory<NodeModel> {
  private final StageNode<?> node;
  private final StageNodeFactory face;

  /**
   * @param face a factory of the same node, whose class is in the package of the icon
   */
  protected LoopNodeFactory(StageNode<?> node, StageNodeFactory face) {
    super(true);
    this.node = node;
    this.face = face;
    super.init();
  }

  @Override
  protected final NodeDescription createNodeDescription() {
    return new Node(face).invokeGetNodeDescription();
  }

  @Override
  protected final Optional<PortsConfigurationBuilder> createPortsConfigBuilder() {
    PortsConfigurationBuilder ports = new PortsConfigurationBuilder();
    for (Input<?> input : node.inputs()) {
      Input.Count count = input.count();
      PortType type = StageNodeFactory.portType(input.type(), count.optional());
      if (count.extendable()) {

        ports.addExtendableInputPortGroupWithDefault(
            input.name(),
            StageNodeFactory.copies(type, count.least()),
            StageNodeFactory.copies(type, count.initial() - count.least()),
            type);
      } else {
        ports.addFixedInputPortGroup(input.name(), type);
      }
    }
    for (Output<?> output : node.outputs()) {
      ports.addFixedOutputPortGroup(
          output.name() + " output", StageNodeFactory.portType(output.type(), false));
    }
    return Optional.of(ports);
  }

  @Override
  protected final NodeModel createNodeModel(NodeCreationConfiguration configuration) {
    PortsConfiguration ports = configuration.getPortConfig().orElseThrow();
    return node.role() == StageNode.Role.LOOP_START
        ? new LoopModel.Start(node, ports)
        : new LoopModel.End(node, ports);
  }

  @Override
  public final NodeDialog createNodeDialog() {
    return face.createNodeDialog();
  }

  @Override
  public final org.knime.core.webui.node.view.NodeView createNodeView(NodeModel model) {
    return face.createNodeView(model);
  }

  @Override
  protected final int getNrNodeViews() {
    return 1;
  }

  @Override
  public final @Nullable NodeView<NodeModel> createNodeView(int index, NodeModel model) {
    return null;
  }

  @Override
  protected final boolean hasDialog() {
    return false;
  }

  @Override
  protected final @Nullable NodeDialogPane createNodeDialogPane(
      NodeCreationConfiguration configuration) {
    return null;
  }
}
