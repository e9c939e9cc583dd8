package org.lnclink.nodes.adapter;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.node.DefaultModel;
import org.knime.node.parameters.NodeParameters;
import org.lnclink.data.Table;
import org.lnclink.nodes.port.ValuePortObject;
import org.lnclink.nodes.stage.Dialog;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

/**
 * One node, configured and executed as KNIME does it, on the doubles of KNIME's tables in
 * org.knime.
 */
final class NodeRun
    implements DefaultModel.ConfigureInput,
        DefaultModel.ConfigureOutput,
        DefaultModel.ExecuteInput,
        DefaultModel.ExecuteOutput {
  private final StageNode<?> node;
  private final Map<String, String> settings;
  private final Object[] connected;
  private final PortObject[] inputs;
  private final PortObjectSpec[] promised;
  private final PortObject[] outputs;
  private final AtomicLong checks = new AtomicLong();
  private final Map<String, Object> variables = new HashMap<>();
  private long lastCheck = Long.MAX_VALUE;
  private PortObject[] internal;
  private String warning = "";

  /**
   * @param connected for each input a port object or null, and for a group a list; later inputs
   *     stay open
   */
  NodeRun(StageNode<?> node, Map<String, String> settings, Object... connected) {
    this.node = node;
    this.settings = settings;
    this.connected = connected;
    List<Object> ports = new ArrayList<>();
    for (int k = 0; k < node.inputs().size(); k++) {
      Object given = k < connected.length ? connected[k] : null;
      if (given instanceof List<?> group) {
        ports.addAll(group);
      } else if (given != null || !node.inputs().get(k).count().extendable()) {
        ports.add(given);
      }
    }
    inputs = ports.toArray(PortObject[]::new);
    promised = new PortObjectSpec[node.outputs().size()];
    outputs = new PortObject[promised.length];
  }

  NodeRun configure() throws InvalidSettingsException {
    new StageModel<>(node, variables::putAll).configure(this, this);
    return this;
  }

  /** KNIME takes a node's warning away when it starts to execute. */
  NodeRun execute() throws Exception {
    configure();
    warning = "";
    new StageModel<>(node, variables::putAll).execute(this, this);
    return this;
  }

  /** What the next node is connected to while this one is only configured. */
  PortObject pending(int port) throws InvalidSettingsException {
    PortObjectSpec spec = configure().promised(port);
    return (PortObject)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {PortObject.class},
            (self, method, arguments) -> spec);
  }

  NodeRun again() {
    return new NodeRun(node, settings, connected);
  }

  /** Executes one round of a node that starts or ends a loop. */
  NodeRun execute(Loop loop) throws Exception {
    StageModel<?> model = new StageModel<>(node, variables::putAll);
    model.configure(this, this);
    StageModel.Outcome outcome =
        model.execute(inputs, getParameters(), outputs.length, getExecutionContext(), loop);
    System.arraycopy(outcome.ports(), 0, outputs, 0, outputs.length);
    internal = outcome.internal();
    warning = outcome.warning();
    return this;
  }

  Map<String, Object> variables() {
    return variables;
  }

  /** The same node, to be cancelled half way through the checks that this run made. */
  NodeRun cancelledHalfWay() {
    NodeRun again = again();
    again.lastCheck = checks.get() / 2;
    return again;
  }

  StageNode<?> node() {
    return node;
  }

  PortObject out() {
    return out(0);
  }

  PortObject out(int port) {
    return outputs[port];
  }

  PortObjectSpec promised(int port) {
    return promised[port];
  }

  Table table(int port) {
    return KnimeTables.read((BufferedDataTable) outputs[port], false, Progress.NONE);
  }

  Value value(int port) {
    return ((ValuePortObject) outputs[port]).value();
  }

  String warning() {
    return warning;
  }

  /** The page of the node's view. */
  String view() {
    List<Input<?>> ports = Input.perPort(node.inputs(), inputs.length);
    return node.view()
        .page()
        .apply(
            new Executed(
                ports,
                port -> StageModel.read(ports, port, inputs[port], Progress.NONE),
                output -> {
                  int port = node.outputs().indexOf(output);
                  return output.type() == Table.class ? table(port) : value(port);
                },
                () -> ((ValuePortObject) internal[0]).value().provenance()));
  }

  private record Filled(Class<? extends Record> stage, Map<String, String> fields)
      implements NodeParameters, Dialog<Record> {
    @Override
    public Record settings() {
      return Settings.of(stage, fields);
    }
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <S extends NodeParameters> S getParameters() {
    return node.dialog() == null
        ? null
        : (S) new Filled(node.dialog().get().settings().getClass(), settings);
  }

  @Override
  public PortObjectSpec[] getInPortSpecs() {
    return Arrays.stream(inputs)
        .map(input -> input == null ? null : input.getSpec())
        .toArray(PortObjectSpec[]::new);
  }

  @Override
  public <S extends PortObjectSpec> void setOutSpec(int port, S spec) {
    promised[port] = spec;
  }

  @Override
  public ExecutionContext getExecutionContext() {
    return new ExecutionContext() {
      @Override
      public void checkCanceled() throws CanceledExecutionException {
        if (checks.incrementAndGet() > lastCheck) {
          throw new CanceledExecutionException();
        }
      }
    };
  }

  @Override
  public PortType[] getOutPortTypes() {
    return new PortType[outputs.length];
  }

  @Override
  public PortObject[] getInPortObjects() {
    return inputs;
  }

  @Override
  public <D extends PortObject> void setOutData(int port, D data) {
    outputs[port] = data;
  }

  @Override
  @SuppressWarnings("unchecked")
  public <D extends PortObject> void setInternalData(D... data) {
    internal = data;
  }

  @Override
  public void setWarningMessage(String message) {
    warning = message;
  }
}
