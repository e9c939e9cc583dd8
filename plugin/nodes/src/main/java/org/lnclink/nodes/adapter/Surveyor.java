package org.lnclink.nodes.adapter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.nodes.form.Stored;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.Survey;
import org.lnclink.nodes.stage.Surveys;

/** Surveys a node's inputs when its dialog opens, and again when a column is chosen. */
public abstract class Surveyor implements StateProvider<Survey> {
  /** KNIME makes a dialog from its class alone, so the node is found by its settings. */
  private static final Map<Class<?>, StageNode<?>> NODES = new ConcurrentHashMap<>();

  /** As many cells of a table as can be read while the user waits. */
  private static final int CELLS = 2_000_000;

  private final Class<? extends Record> stage;
  private final Map<String, Class<? extends ParameterReference<String>>> fields;
  private final Map<String, Supplier<String>> columns = new HashMap<>();

  /**
   * @param fields the field of each setting that names a column
   */
  protected Surveyor(
      Class<? extends Record> stage,
      Map<String, Class<? extends ParameterReference<String>>> fields) {
    this.stage = stage;
    this.fields = fields;
  }

  static void register(StageNode<?> node) {
    if (node.dialog() != null) {
      NODES.put(node.dialog().get().settings().getClass(), node);
    }
  }

  @Override
  public final void init(StateProviderInitializer initializer) {
    initializer.computeBeforeOpenDialog();
    fields.forEach((key, field) -> columns.put(key, initializer.computeFromValueSupplier(field)));
  }

  @Override
  public final Survey computeState(NodeParametersInput input) {
    Map<String, String> chosen = new HashMap<>();
    columns.forEach((key, shown) -> chosen.put(key, Stored.Header.chosen(shown.get())));
    StageNode<?> node = NODES.get(stage);
    return node == null ? Survey.NOTHING : survey(node, input, chosen);
  }

  static Survey survey(StageNode<?> node, NodeParametersInput input, Map<String, String> chosen) {
    PortObjectSpec[] specs = input.getInPortSpecs();
    List<Input<?>> ports = Input.perPort(node.inputs(), specs.length);
    Optional<Input<?>> first =
        ports.stream()
            .filter(port -> port.type() == Table.class && port.count().initial() > 0)
            .findFirst();
    List<Integer> tables =
        IntStream.range(0, specs.length)
            .filter(
                port ->
                    first.equals(Optional.of(ports.get(port)))
                        && specs[port] instanceof DataTableSpec)
            .boxed()
            .toList();
    Survey survey =
        new Survey(
            tables.stream()
                .flatMap(port -> KnimeTables.columns((DataTableSpec) specs[port]).stream())
                .toList(),
            () ->
                tables.stream()
                    .filter(
                        port ->
                            input.getInPortObjects()[port] instanceof BufferedDataTable table
                                && table.size() > 0)
                    .map(
                        port ->
                            KnimeTables.top(
                                    (BufferedDataTable) input.getInPortObjects()[port],
                                    ports.get(port),
                                    CELLS)
                                .named(ports.get(port).name() + " table"))
                    .toList(),
            chosen);
    Network network =
        Preview.behind(
                Stream.of(specs)
                    .filter(ValueSpec.class::isInstance)
                    .map(ValueSpec.class::cast)
                    .toList())
            .network();
    if (network != null) {
      Surveys.names(survey, network);
    }
    return survey.by(node.survey());
  }
}
