package org.lnclink.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.extension.NodeFactoryProvider;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowExporter;
import org.knime.core.node.workflow.WorkflowLoadHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowPersistor.LoadResultEntry.LoadResultEntryType;
import org.knime.core.node.workflow.WorkflowPersistor.MetaNodeLinkUpdateResult;
import org.knime.core.node.workflow.WorkflowPersistor.WorkflowLoadResult;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;
import org.knime.core.util.FileUtil;
import org.knime.core.util.LoadVersion;
import org.knime.core.util.Version;

/** A KNIME workflow in a folder, with the steps that a user would take in the editor. */
public final class Workflow implements AutoCloseable {
  private final WorkflowManager manager;
  private final Path folder;

  private Workflow(WorkflowManager manager, Path folder) {
    this.manager = manager;
    this.folder = folder;
  }

  /** An empty workflow, named after its folder. */
  public static Workflow create(Path folder) throws Exception {
    Files.createDirectories(folder);
    WorkflowCreationHelper helper = new WorkflowCreationHelper(context(folder));
    String name = folder.getFileName().toString();
    return new Workflow(WorkflowManager.ROOT.createAndAddProject(name, helper), folder);
  }

  /** Opens a saved workflow, and fails if KNIME reports an error on the way. */
  public static Workflow open(Path folder) throws Exception {
    WorkflowLoadResult result = load(folder);
    assertThat(result.hasErrors()).as(result.toString()).isFalse();
    return new Workflow(result.getWorkflowManager(), folder);
  }

  /** Opens a saved workflow, whatever KNIME has to say about it. */
  public static WorkflowLoadResult load(Path folder) throws Exception {
    WorkflowLoadHelper helper =
        new WorkflowLoadHelper(context(folder)) {
          @Override
          public UnknownKNIMEVersionLoadPolicy getUnknownKNIMEVersionLoadPolicy(
              LoadVersion format, Version writer, boolean nightly) {
            return UnknownKNIMEVersionLoadPolicy.Try;
          }
        };
    return WorkflowManager.loadProject(folder.toFile(), new ExecutionMonitor(), helper);
  }

  /** Unpacks a .knwf file into an empty folder, as importing does, and returns the workflow's. */
  public static Path unpack(Path archive, Path into) throws Exception {
    FileUtil.unzip(archive.toFile(), Files.createDirectories(into).toFile());
    try (Stream<Path> roots = Files.list(into)) {
      return roots.findFirst().orElseThrow();
    }
  }

  private static WorkflowContextV2 context(Path folder) {
    return WorkflowContextV2.forTemporaryWorkflow(folder, null);
  }

  public WorkflowManager manager() {
    return manager;
  }

  /** Adds the node with this factory class name, and wires {@code inputs} to its first ports. */
  public Node add(String factory, Node.Output... inputs) throws Exception {
    NodeFactory<?> found =
        NodeFactoryProvider.getInstance()
            .getNodeFactory(factory)
            .orElseThrow(() -> new AssertionError("This KNIME has no node " + factory));
    return new Node(manager, manager.createAndAddNode(found)).wire(inputs);
  }

  /** Adds a shared component, as dragging it from the space explorer does, and wires its inputs. */
  public SubNodeContainer drop(Path component, Node.Output... inputs) throws Exception {
    MetaNodeLinkUpdateResult result = new MetaNodeLinkUpdateResult(component.toString());
    var persistor =
        new WorkflowLoadHelper(true, false, null)
            .createTemplateLoadPersistor(component.toFile(), component.toUri());
    manager.load(persistor, result, new ExecutionMonitor(), false);
    assertThat(result.getType()).as(result.toString()).isEqualTo(LoadResultEntryType.Ok);
    SubNodeContainer added = (SubNodeContainer) result.getLoadedInstance();
    new Node(manager, added.getID()).wire(inputs);
    return added;
  }

  /** What a component of this workflow shows when it is opened. It is not to be closed. */
  public Workflow inside(SubNodeContainer component) {
    return new Workflow(component.getWorkflowManager(), folder);
  }

  public List<Node> nodes() {
    return manager.getNodeContainers().stream()
        .filter(NativeNodeContainer.class::isInstance)
        .map(container -> new Node(manager, container.getID()))
        .toList();
  }

  /** The only node with this name, such as "Candidate Ranker". */
  public Node node(String name) {
    List<Node> named = nodes().stream().filter(node -> node.name().equals(name)).toList();
    assertThat(named).as("nodes named " + name).hasSize(1);
    return named.get(0);
  }

  /** Executes every node, and fails with the nodes' messages unless all of them succeed. */
  public void execute() {
    assertThat(tryToExecute()).as(this::toString).isTrue();
  }

  public boolean tryToExecute() {
    return manager.executeAllAndWaitUntilDone();
  }

  public void save() throws Exception {
    manager.save(folder.toFile(), new ExecutionMonitor(), true);
  }

  /** Saves, and then exports as a .knwf file with whatever results the nodes hold. */
  public void export(Path archive) throws Exception {
    save();
    pack(List.of(folder), folder.getParent(), archive);
  }

  /** Exports workflows or components, with their paths from {@code root}. */
  public static void pack(List<Path> items, Path root, Path archive) throws Exception {
    WorkflowExporter<RuntimeException> exporter = new WorkflowExporter<>(false);
    try (OutputStream out = Files.newOutputStream(archive)) {
      exporter.exportInto(exporter.collectResourcesToCopy(items, root), out, done -> {});
    }
  }

  @Override
  public void close() {
    WorkflowManager.ROOT.removeProject(manager.getID());
  }

  @Override
  public String toString() {
    return nodes().stream().map(Node::toString).collect(Collectors.joining("\n", "\n", "\n"));
  }
}
