package org.lnclink.scenarios.examples;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.PortTypeRegistry;
import org.knime.core.node.workflow.ComponentMetadata;
import org.knime.core.node.workflow.ComponentMetadata.ComponentNodeType;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowManager;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Workflow;

/** The components, node by node. */
final class Components {
  static final String ARCHIVE = "plugin/nodes/src/main/resources/components.knar";

  /**
   * @param type the name of one of our port types, or "Table"
   */
  private record Port(String type, String name, String description) {
    PortType portType() {
      return type.equals("Table")
          ? BufferedDataTable.TYPE
          : PortTypeRegistry.getInstance().availablePortTypes().stream()
              .filter(one -> one.getName().equals("LncLink " + type))
              .findFirst()
              .orElseThrow();
    }
  }

  /** Lays out the stages from column 1 on, and returns what the outputs take. */
  private interface Stages {
    List<Output> on(Canvas canvas, Node inputs) throws Exception;
  }

  private record Component(
      String name,
      String description,
      int columns,
      List<Port> inputs,
      List<Port> outputs,
      Stages stages) {}

  private static final String OPENING =
      " Open the component to see each stage and its view. To change a setting, first disconnect its link.";
  private static final Port NETWORK =
      new Port(
          "Network",
          "Network",
          "The known links, from an Association Network that was given an ontology. Inside cross-validation, take the training network.");
  private static final Port MODEL =
      new Port("Model", "Model", "For Candidate Ranker, Predictor or Cross-Validation Loop End.");
  private static final String MAGCNSE =
      "Trains MAGCNSE: graph convolution and attention over several similarities, then a stack of tree learners.";

  private static final List<Component> ALL =
      List.of(
          new Component(
              "NAGTLDA",
              "Trains NAGTLDA: feature smoothing and a structural embedding of the similarities, fused by a transformer.",
              5,
              List.of(NETWORK),
              List.of(MODEL),
              (canvas, in) -> List.of(Methods.nagtlda(canvas, 1, in.out()).out())),
          new Component(
              "MAGCNSE",
              MAGCNSE + " This one needs no sequences.",
              4,
              List.of(NETWORK),
              List.of(MODEL),
              (canvas, in) -> List.of(Methods.magcnse(canvas, 1, in.out(), null).out())),
          new Component(
              "MAGCNSE with Sequences",
              MAGCNSE + " This one has all five of the paper's views.",
              4,
              List.of(
                  NETWORK,
                  new Port(
                      "Similarity",
                      "Sequence similarity",
                      "From Sequence Similarity, which reads no links and can stay outside a loop.")),
              List.of(MODEL),
              (canvas, in) -> List.of(Methods.magcnse(canvas, 1, in.out(), in.out(1)).out())),
          new Component(
              "Export to Candidates",
              "Ranks candidate lncRNAs for each disease of a database export, with the Link Ranker.",
              3,
              List.of(
                  new Port(
                      "Table",
                      "Associations",
                      "The export as it is, from Data Source or any reader."),
                  new Port("Ontology", "Ontology", "From Data Source or Ontology Parser.")),
              List.of(
                  new Port(
                      "Table", "Candidates", "The best lncRNAs for each disease, with reasons."),
                  MODEL),
              Components::exportToCandidates));

  private Components() {}

  private static List<Output> exportToCandidates(Canvas canvas, Node in) throws Exception {
    canvas.step(1, 1, 2, "Read", "The second output lists the rows that were left out.");
    canvas.step(
        2,
        3,
        2,
        "Learn and rank",
        "Candidate Ranker's view is the report, and its dialog chooses the diseases.");
    Output network =
        canvas.add("AssociationNetwork", 1, 1, "known links", in.out(), in.out(1)).out();
    Output model = canvas.add("LinkRanker", 2, 1, "the default model", network).out();
    return List.of(canvas.add("CandidateRanker", 3, 0, "top 15 a disease", model).out(), model);
  }

  /** Saves each as a shared component, and returns the folder that holds them. */
  static Path write(Path work) throws Exception {
    Path folder = Files.createDirectories(work.resolve("LncLink components"));
    try (Workflow workflow = Workflow.create(work.resolve("components"))) {
      for (Component component : ALL) {
        build(workflow, component)
            .saveAsTemplate(folder.resolve(component.name()).toFile(), new ExecutionMonitor());
      }
    }
    return folder;
  }

  static List<String> names() {
    return ALL.stream().map(Component::name).toList();
  }

  private static SubNodeContainer build(Workflow workflow, Component component) throws Exception {
    WorkflowManager manager = workflow.manager();
    NodeID id =
        manager
            .createAndAddSubWorkflow(
                types(component.inputs()), types(component.outputs()), component.name())
            .getID();
    SubNodeContainer container =
        (SubNodeContainer)
            manager.getNodeContainer(manager.convertMetaNodeToSubNode(id).getConvertedNodeID());
    Canvas canvas = new Canvas(workflow.inside(container));
    WorkflowManager inside = container.getWorkflowManager();
    Node inputs = Canvas.put(new Node(inside, container.getVirtualInNodeID()), 0, 1);
    List<Output> results = component.stages().on(canvas, inputs);
    Canvas.put(new Node(inside, container.getVirtualOutNodeID()), component.columns() + 1, 1)
        .wire(results.toArray(Output[]::new));
    canvas.route();
    var metadata = ComponentMetadata.fluentBuilder().withComponentType(ComponentNodeType.LEARNER);
    try (InputStream icon = results.get(0).node().container().getIcon().openStream()) {
      metadata.withIcon(icon.readAllBytes());
    }
    component.inputs().forEach(port -> metadata.withInPort(port.name(), port.description()));
    component.outputs().forEach(port -> metadata.withOutPort(port.name(), port.description()));
    container.setMetadata(
        metadata
            .withPlainContent()
            .withLastModified(Canvas.WRITTEN)
            .withDescription(component.description() + OPENING)
            .withAuthor("LncLink")
            .withCreated(Canvas.WRITTEN)
            .addTag("LncLink")
            .build());
    return container;
  }

  private static PortType[] types(List<Port> ports) {
    return ports.stream().map(Port::portType).toArray(PortType[]::new);
  }
}
