package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.DefaultNodeProgressMonitor;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectHolder;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.SingleNodeContainer.MemoryPolicy;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;

/** Every node from configure through cancel, execute and its view to reset. */
public final class Lifecycle implements Scenario {
  /** Their columns depend on the data. */
  private static final List<String> DATA_DECIDES =
      List.of("To Table", "Pair Features", "Data Source", "Attach Names");

  /** Settings that keep a learner busy for longer than any test would wait. */
  private static final Map<String, Integer> ENDLESS =
      Map.of("epochs", 100_000, "rounds", 1_000, "members", 50, "steps", 100_000);

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    try (Workflow workflow = Everything.create(folder.resolve("lifecycle"))) {
      workflow.execute();
      var expected = Everything.tables(workflow);
      for (Node node : workflow.nodes()) {
        if (Ui.hasView(node)) {
          String page = Ui.view(node);
          assertThat(page).as(node.name()).containsIgnoringCase("<!doctype html>");
          Files.writeString(folder.resolve(node.name() + ".html"), page);
        }
      }
      for (Node node : workflow.nodes()) {
        // Only KNIME can call the ends of a loop. EveryNodeTest cancels a round of each.
        if (!node.name().startsWith("Cross-Validation Loop")) {
          cancelHalfWay(node);
        }
      }
      resetFreesEveryValue(workflow);

      for (Node node : workflow.nodes()) {
        List<PortObjectSpec> promised =
            Everything.outputs(node).stream().map(Lifecycle::spec).toList();
        cancelWhileItTrains(node);
        execute(node);
        keptItsPromise(node, promised);
      }
      assertThat(Everything.tables(workflow)).isEqualTo(expected);
    }
  }

  private static PortObjectSpec spec(Output output) {
    return output.node().container().getOutPort(output.port() + 1).getPortObjectSpec();
  }

  private static void keptItsPromise(Node node, List<PortObjectSpec> promised) {
    for (Output output : Everything.outputs(node)) {
      PortObjectSpec before = promised.get(output.port());
      if (before == null) {
        assertThat(node.name()).isIn(DATA_DECIDES);
      } else if (output.value() instanceof BufferedDataTable table) {
        assertThat(table.getSpec().equalStructure((DataTableSpec) before)).as(node.name()).isTrue();
      }
    }
  }

  private static void execute(Node node) throws InterruptedException {
    node.manager().executeUpToHere(node.id());
    await(node);
    assertThat(node.isExecuted()).as(node.toString()).isTrue();
  }

  private static void await(Node node) throws InterruptedException {
    assertThat(node.manager().waitWhileInExecution(5, TimeUnit.MINUTES))
        .as(node.toString())
        .isTrue();
  }

  /** Cancels from the given check on, so that a node is caught however short its run is. */
  private static final class Countdown extends DefaultNodeProgressMonitor {
    private final AtomicLong checks = new AtomicLong();
    private final long last;

    Countdown(long last) {
      this.last = last;
    }

    @Override
    public void checkCanceled() throws CanceledExecutionException {
      if (checks.incrementAndGet() > last) {
        throw new CanceledExecutionException();
      }
    }
  }

  private static void cancelHalfWay(Node node) throws Exception {
    Countdown whole = new Countdown(Long.MAX_VALUE);
    invoke(node, whole);
    for (long last : List.of(1L, whole.checks.get() / 2)) {
      assertThatThrownBy(
              () -> invoke(node, new Countdown(last)), "%s at check %d", node.name(), last)
          .isInstanceOf(CanceledExecutionException.class);
      assertThat(working()).as("threads still working for " + node.name()).isEmpty();
    }
  }

  private static void invoke(Node node, Countdown monitor) throws Exception {
    PortObject[] inputs = new PortObject[node.container().getNrInPorts() - 1];
    Arrays.setAll(inputs, port -> Everything.source(node, port).map(Output::value).orElse(null));
    var model = node.container().getNode();
    NodeContext.pushContext(node.container());
    try {
      var tables = node.manager().getWorkflowDataRepository();
      model.invokeNodeModelExecute(
          new ExecutionContext(monitor, model, MemoryPolicy.CacheInMemory, tables), inputs);
    } finally {
      NodeContext.removeLastContext();
    }
  }

  private static void cancelWhileItTrains(Node node) throws Exception {
    Map<String, Integer> small = new HashMap<>();
    Map<String, Integer> endless = new HashMap<>(ENDLESS);
    endless.keySet().retainAll(Everything.model(node).keySet());
    if (endless.isEmpty()) {
      return;
    }
    for (String key : endless.keySet()) {
      small.put(key, Everything.model(node).getInt(key));
    }
    node.set(endless);
    node.manager().executeUpToHere(node.id());
    while (node.container().getNodeContainerState().isExecutionInProgress()
        && working().isEmpty()) {
      Thread.sleep(10);
    }
    Thread.sleep(200);
    node.manager().cancelExecution(node.container());
    await(node);
    assertCancelled(node);
    node.set(small);
  }

  private static void assertCancelled(Node node) {
    assertThat(node.message()).as(node.toString()).isEqualTo("Execution canceled");
    assertThat(working()).as("threads still working for " + node.name()).isEmpty();
    assertHoldsNothing(node);
  }

  /** The threads that are inside a stage or a node. */
  private static List<String> working() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(
            thread ->
                Arrays.stream(thread.getValue())
                    .anyMatch(
                        frame ->
                            frame
                                .getClassName()
                                .matches("org\\.lnclink\\.(?!scenarios|runtime).*")))
        .map(thread -> thread.getKey().getName())
        .toList();
  }

  private static void assertHoldsNothing(Node node) {
    assertThat(Everything.outputs(node)).allSatisfy(output -> assertThat(output.value()).isNull());
    assertThat(((PortObjectHolder) node.container().getNodeModel()).getInternalPortObjects())
        .isNull();
  }

  private static void resetFreesEveryValue(Workflow workflow) throws Exception {
    List<WeakReference<Object>> values = new ArrayList<>();
    for (Node node : workflow.nodes()) {
      for (Output output : Everything.outputs(node)) {
        if (output.type().getName().startsWith("LncLink")) {
          values.add(
              new WeakReference<>(
                  output.value().getClass().getMethod("value").invoke(output.value())));
        }
      }
    }
    workflow.manager().resetAndConfigureAll();
    workflow.nodes().forEach(Lifecycle::assertHoldsNothing);
    for (int attempt = 0;
        attempt < 20 && values.stream().anyMatch(value -> value.get() != null);
        attempt++) {
      Thread.sleep(100);
      System.gc();
    }
    assertThat(values).isNotEmpty().allSatisfy(value -> assertThat(value.get()).isNull());
  }
}
