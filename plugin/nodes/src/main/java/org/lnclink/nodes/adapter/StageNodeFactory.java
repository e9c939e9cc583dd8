package org.lnclink.nodes.adapter;

import java.util.Arrays;
import java.util.Collections;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.PortTypeRegistry;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.node.DefaultModel;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.ConfigurablePort;
import org.knime.node.RequirePorts.ConfigurablePort.ExtendableConfigurablePort;
import org.knime.node.RequirePorts.DynamicPortsAdder;
import org.knime.node.RequirePorts.RequireConfigurablePortMode;
import org.knime.node.parameters.NodeParameters;
import org.lnclink.data.Table;
import org.lnclink.nodes.port.Ports;
import org.lnclink.nodes.port.ValueView;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;

/**
 * The factory of one node. Workflows store the subclass's name, which is therefore permanent. A
 * subclass keeps its node in a public field NODE, where the node reference finds it without KNIME.
 */
public abstract class StageNodeFactory extends DefaultNodeFactory {

  /** The node's icon is the icon.png in the subclass's package. */
  protected StageNodeFactory(StageNode<?> node) {
    super(declare(node));
  }

  private static DefaultNode declare(StageNode<?> node) {
    Surveyor.register(node);
    DefaultNode declared =
        DefaultNode.create()
            .name(node.title())
            .icon("icon.png")
            .shortDescription(markup(node.summary()))
            .fullDescription(paragraphs(node.summary() + "\n\n" + node.description()))
            .sinceVersion(5, 8, 0)
            .dynamicPorts(ports -> addPorts(node, ports))
            .model(model -> model(node, model))
            .nodeType(colour(node.role()))
            .keywords(
                Stream.concat(
                        Stream.of("LncLink", "lncRNA", "disease"),
                        node.listing().keywords().stream())
                    .toArray(String[]::new));
    StageNode.View view = node.view();
    if (view != null) {
      declared.addView(
          start ->
              start
                  .withoutParameters()
                  .description(markup(view.description()))
                  .page(ValueView::frame)
                  .initialData(data -> data.data(ignored -> Views.page(node, view))));
    }
    return declared;
  }

  private static DefaultModel model(StageNode<?> node, DefaultModel.RequireModelParameters start) {
    StageModel<?> model = new StageModel<>(node, FlowVariables::push);
    Supplier<?> dialog = node.dialog();
    return start
        .parametersClass(
            dialog == null ? null : dialog.get().getClass().asSubclass(NodeParameters.class))
        .configure(model::configure)
        .execute(model::execute);
  }

  private static void addPorts(StageNode<?> node, DynamicPortsAdder ports) {
    for (Input<?> input : node.inputs()) {
      // KNIME's descriptions skip a group's fixed ports, and would give them the next ports' names.
      for (int port = 1; input.count().extendable() && port <= input.count().least(); port++) {
        ports.addInputPortGroup(
            input.name() + " " + port,
            group ->
                group
                    .name(input.name())
                    .description(markup(input.description()))
                    .fixed(portType(input.type(), input.count().optional())));
      }
      ports.addInputPortGroup(
          input.name(),
          group -> mode(input, group.name(input.name()).description(markup(input.description()))));
    }
    for (Output<?> output : node.outputs()) {
      ports.addOutputPortGroup(
          OutputPorts.groupId(node.outputs(), output),
          group ->
              mode(output, group.name(output.name()).description(markup(output.description()))));
    }
  }

  private static ConfigurablePort mode(Output<?> output, RequireConfigurablePortMode mode) {
    PortType type = portType(output.type(), false);
    return output.added()
        ? mode.optional().supportedTypes(type).defaultPortType(type)
        : mode.fixed(type);
  }

  private static ConfigurablePort mode(Input<?> input, RequireConfigurablePortMode mode) {
    Input.Count count = input.count();
    PortType type = portType(input.type(), count.optional());
    if (!count.extendable()) {
      return mode.fixed(type);
    }
    ExtendableConfigurablePort group = mode.extendable().supportedTypes(type);

    if (count.initial() > count.least()) {
      group.defaultNonFixedTypes(copies(type, count.initial() - count.least()));
    }
    return group;
  }

  static PortType[] copies(PortType type, int count) {
    return Collections.nCopies(count, type).toArray(PortType[]::new);
  }

  static PortType portType(Class<?> type, boolean optional) {
    Class<? extends PortObject> port =
        type == Table.class
            ? BufferedDataTable.class
            : type == Output.Png.class ? ImagePortObject.class : Ports.carrying(type);
    return PortTypeRegistry.getInstance().getPortType(port, optional);
  }

  private static NodeType colour(StageNode.Role role) {
    return switch (role) {
      case SOURCE -> NodeType.Source;
      case MANIPULATOR -> NodeType.Manipulator;
      case LEARNER -> NodeType.Learner;
      case PREDICTOR -> NodeType.Predictor;
      case VISUALIZER -> NodeType.Visualizer;
      case LOOP_START -> NodeType.LoopStart;
      case LOOP_END -> NodeType.LoopEnd;
    };
  }

  private static String paragraphs(String text) {
    return Arrays.stream(text.split("\n\n"))
        .map(paragraph -> "<p>" + markup(paragraph) + "</p>")
        .collect(Collectors.joining());
  }

  private static String markup(String text) {
    return StringEscapeUtils.escapeXml10(text.replace('\n', ' '));
  }
}
