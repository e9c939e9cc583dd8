package org.lnclink.nodes.adapter;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.image.ImagePortObjectSpec;
import org.knime.node.DefaultModel.ConfigureInput;
import org.knime.node.DefaultModel.ConfigureOutput;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;
import org.knime.node.parameters.NodeParameters;
import org.lnclink.data.LongTable;
import org.lnclink.data.Table;
import org.lnclink.nodes.form.Wording;
import org.lnclink.nodes.port.Ports;
import org.lnclink.nodes.port.ValuePortObject;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Dialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.store.History;

/** Configures and executes a node. It holds no state, so copies of a node can share it. */
final class StageModel<S extends Record> {
  private final StageNode<S> node;
  private final Class<? extends Record> stage;

  private final Consumer<Map<String, Object>> variables;

  StageModel(StageNode<S> node, Consumer<Map<String, Object>> variables) {
    this.node = node;
    this.variables = variables;
    stage =
        node.dialog() == null
            ? StageNode.NoSettings.class
            : node.dialog().get().settings().getClass();
  }

  void configure(ConfigureInput in, ConfigureOutput out) throws InvalidSettingsException {
    PortObjectSpec[] results =
        configure(
            in.getInPortSpecs(),
            in.getParameters(),
            in.getOutPortTypes().length,
            out::setWarningMessage);
    for (int port = 0; port < results.length; port++) {
      out.setOutSpec(port, results[port]);
    }
  }

  PortObjectSpec[] configure(
      PortObjectSpec[] specs,
      @Nullable NodeParameters parameters,
      int outputs,
      Consumer<String> warn)
      throws InvalidSettingsException {
    PortObjectSpec[] results = new PortObjectSpec[outputs];
    List<Input<?>> ports = Input.perPort(node.inputs(), specs.length);
    try {

      PortSpecs wiring = check(ports, Stream.of(specs), settings(parameters));
      String warning = worded(wiring.warnings(), wiring.doubts());
      if (!warning.isEmpty()) {
        warn.accept(warning);
      }
      variables.accept(wiring.variables());
      List<Output<?>> present = OutputPorts.present(node.outputs(), outputs);
      for (int port = 0; port < outputs; port++) {
        Output<?> output = present.get(port);
        Object result = wiring.result(output);
        if (output.type() == Output.Png.class) {
          results[port] = pngSpec();
        } else if (result instanceof ValueSpec spec) {
          results[port] = spec;
        } else if (result instanceof PortSpecs.Columns columns) {
          DataTableSpec spec = KnimeTables.spec(columns.list());
          int left = ports.indexOf(output.appendedTo());
          results[port] = left < 0 ? spec : new DataTableSpec((DataTableSpec) specs[left], spec);
        }
      }
      return results;
    } catch (InputException e) {
      throw new InvalidSettingsException(Wording.message(e, stage), e);
    }
  }

  private PortSpecs check(
      List<Input<?>> ports, Stream<@Nullable PortObjectSpec> specs, S settings) {
    PortSpecs wiring = new PortSpecs(ports, specs.map(StageModel::known).toList());
    node.configure().accept(wiring, settings);
    wiring.doubtColumns(settings);
    return wiring;
  }

  private String worded(List<String> first, List<String> more) {
    return Wording.message(
        Stream.concat(first.stream(), more.stream()).distinct().collect(Collectors.joining("\n")),
        stage);
  }

  private static @Nullable Object known(@Nullable PortObjectSpec spec) {
    if (spec instanceof DataTableSpec table) {
      return new PortSpecs.Columns(KnimeTables.columns(table));
    }
    return spec instanceof ValueSpec ? spec : null;
  }

  void execute(ExecuteInput in, ExecuteOutput out)
      throws CanceledExecutionException, KNIMEException {
    Outcome outcome =
        execute(
            in.getInPortObjects(),
            in.getParameters(),
            in.getOutPortTypes().length,
            in.getExecutionContext(),
            new Loop());
    for (int port = 0; port < outcome.ports().length; port++) {
      out.setOutData(port, outcome.ports()[port]);
    }
    if (!outcome.warning().isEmpty()) {
      out.setWarningMessage(outcome.warning());
    }
    if (outcome.internal().length > 0) {
      out.setInternalData(outcome.internal());
    }
  }

  /** What an execution gives. A loop end leaves its ports empty until the last round. */
  record Outcome(PortObject[] ports, String warning, PortObject... internal) {}

  Outcome execute(
      PortObject[] objects,
      @Nullable NodeParameters parameters,
      int outputs,
      ExecutionContext context,
      Loop loop)
      throws CanceledExecutionException, KNIMEException {
    PortObject[] results = new PortObject[outputs];
    Progress progress = new MonitorProgress(context);

    List<Input<?>> ports = Input.perPort(node.inputs(), objects.length);
    try {
      S settings = settings(parameters);
      PortSpecs wiring =
          check(
              ports,
              Stream.of(objects).map(object -> object == null ? null : object.getSpec()),
              settings);
      Run run = new Run(ports, port -> read(ports, port, objects[port], progress), progress, loop);
      if (EmptyInputs.passThrough(node, ports, objects, wiring, run)) {
        run.madeBy(Provenance.of(settings).build());
      } else {
        node.execute().accept(run, settings);
      }
      if (node.role() == StageNode.Role.LOOP_END && !loop.isLast()) {
        return new Outcome(results, "");
      }
      variables.accept(run.variables());
      progress.report(1, "Writing the outputs");
      List<Output<?>> present = OutputPorts.present(node.outputs(), outputs);
      for (int port = 0; port < outputs; port++) {
        Output<?> output = present.get(port);
        Object result = run.result(output);
        int left = ports.indexOf(output.appendedTo());
        results[port] =
            left < 0
                ? write(result, context)
                : KnimeTables.append((BufferedDataTable) objects[left], (Table) result, context);
      }
      Provenance provenance = run.provenance();
      return provenance == null
          ? new Outcome(results, worded(wiring.warnings(), List.of()))
          : outcome(results, worded(wiring.warnings(), provenance.last().warnings()), provenance);
    } catch (CancellationException e) {
      throw new CanceledExecutionException();
    } catch (InputException e) {
      throw new KNIMEException(Wording.message(e, stage), e);
    }
  }

  private Outcome outcome(PortObject[] results, String warning, Provenance provenance) {
    return node.outputs().stream().anyMatch(port -> Value.class.isAssignableFrom(port.type()))
        ? new Outcome(results, warning)
        : new Outcome(results, warning, Ports.wrap(new History(provenance)));
  }

  /** What a stage takes for what is on a port. */
  static @Nullable Object read(
      List<Input<?>> ports, int port, @Nullable PortObject object, Progress progress) {
    if (!(object instanceof BufferedDataTable table)) {
      return object instanceof ValuePortObject value ? value.value() : null;
    }
    Input<?> input = ports.get(port);
    int first = ports.indexOf(input);
    String number = first == ports.lastIndexOf(input) ? "" : " " + (port - first + 1);
    String name = input.name() + " table" + number;
    if (table.size() == 0 && input.count().extendable()) {
      return null;
    }
    return KnimeTables.read(table, input.rowIds(), input.skipped(), progress).named(name);
  }

  private static PortObject write(Object result, ExecutionContext context) {
    if (result instanceof Table table) {
      return KnimeTables.write(table, context);
    } else if (result instanceof LongTable rows) {
      return KnimeTables.write(rows, context);
    } else if (result instanceof Output.Png png) {
      return new ImagePortObject(new PNGImageContent(png.bytes()), pngSpec());
    }
    return Ports.wrap((Value) result);
  }

  private static ImagePortObjectSpec pngSpec() {
    return new ImagePortObjectSpec(PNGImageContent.TYPE);
  }

  @SuppressWarnings("unchecked") // KNIME hands back the class that the node declared.
  private S settings(@Nullable NodeParameters parameters) {
    return (S)
        (parameters instanceof Dialog<?> dialog ? dialog.settings() : new StageNode.NoSettings());
  }
}
