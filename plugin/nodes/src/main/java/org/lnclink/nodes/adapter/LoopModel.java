package org.lnclink.nodes.adapter;

import java.io.File;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.context.ports.PortsConfiguration;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectHolder;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.workflow.LoopEndNode;
import org.knime.core.node.workflow.LoopStartNodeTerminator;
import org.knime.core.webui.node.dialog.defaultdialog.NodeParametersUtil;
import org.knime.node.parameters.NodeParameters;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.runtime.InputException;

/** A {@link StageModel} with the state of a loop, as the classic model that KNIME's loops need. */
abstract class LoopModel extends NodeModel implements PortObjectHolder {

  private final StageModel<?> stage;
  private final int outputs;
  private NodeParameters parameters;
  private PortObject @Nullable [] internal;
  Loop loop = new Loop();

  LoopModel(StageNode<?> node, PortsConfiguration ports) {
    super(ports.getInputPorts(), ports.getOutputPorts());
    stage = new StageModel<>(node, FlowVariables::push);
    outputs = ports.getOutputPorts().length;
    parameters = (NodeParameters) Objects.requireNonNull(node.dialog()).get();
  }

  static final class Start extends LoopModel implements LoopStartNodeTerminator {
    Start(StageNode<?> node, PortsConfiguration ports) {
      super(node, ports);
    }

    @Override
    protected PortObject[] execute(PortObject[] objects, ExecutionContext context)
        throws Exception {
      loop.begin(loop.round() + 1, false);
      return run(objects, context);
    }

    @Override
    public boolean terminateLoop() {
      return loop.isLast();
    }
  }

  static final class End extends LoopModel implements LoopEndNode {
    End(StageNode<?> node, PortsConfiguration ports) {
      super(node, ports);
    }

    @Override
    protected PortObject[] execute(PortObject[] objects, ExecutionContext context)
        throws Exception {
      if (!(getLoopStartNode() instanceof LoopStartNodeTerminator start)) {
        throw new InputException(
            "No loop is open here. Take the Fold from Cross-Validation Loop Start, or use Evaluation for a single fold.");
      }
      loop.begin(peekFlowVariableInt(Loop.ROUND), start.terminateLoop());
      PortObject[] results = run(objects, context);
      if (!loop.isLast()) {
        continueLoop();
      }
      return results;
    }
  }

  @Override
  protected final PortObjectSpec[] configure(PortObjectSpec[] specs)
      throws InvalidSettingsException {
    return stage.configure(specs, parameters, outputs, this::setWarningMessage);
  }

  final PortObject[] run(PortObject[] objects, ExecutionContext context) throws Exception {
    StageModel.Outcome outcome = stage.execute(objects, parameters, outputs, context, loop);
    internal = outcome.internal().length == 0 ? null : outcome.internal();
    if (!outcome.warning().isEmpty()) {
      setWarningMessage(outcome.warning());
    }
    return outcome.ports();
  }

  @Override
  protected final void reset() {
    loop = new Loop();
    internal = null;
  }

  @Override
  public final PortObject @Nullable [] getInternalPortObjects() {
    return internal;
  }

  @Override
  public final void setInternalPortObjects(PortObject[] objects) {
    internal = objects;
  }

  @Override
  protected final void saveSettingsTo(NodeSettingsWO settings) {
    NodeParametersUtil.saveSettings(parameters.getClass(), parameters, settings);
  }

  @Override
  protected final void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException {
    NodeParametersUtil.loadSettings(settings, parameters.getClass()).validate();
  }

  @Override
  protected final void loadValidatedSettingsFrom(NodeSettingsRO settings)
      throws InvalidSettingsException {
    parameters = NodeParametersUtil.loadSettings(settings, parameters.getClass());
  }

  @Override
  protected final void loadInternals(File folder, ExecutionMonitor monitor) {}

  @Override
  protected final void saveInternals(File folder, ExecutionMonitor monitor) {}
}
