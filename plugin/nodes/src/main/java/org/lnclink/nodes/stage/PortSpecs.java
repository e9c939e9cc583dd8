package org.lnclink.nodes.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.port.Preview.Scope;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Words;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

/** What is known of a node's ports before it executes. */
public final class PortSpecs {
  /** What is known of a table. */
  public record Columns(List<Table.Column> list) {}

  private final List<Input<?>> ports;
  private final List<?> specs;
  private final Map<String, Object> variables = new LinkedHashMap<>();
  private final Map<Output<?>, Object> outputs = new HashMap<>();
  private final Map<Output<?>, Preview> previews = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();

  /**
   * Refuses an input of the wrong kind or side.
   *
   * @param specs for each port a ValueSpec, Columns, or null where nothing is known or connected
   */
  public PortSpecs(List<Input<?>> ports, List<?> specs) {
    this.ports = ports;
    this.specs = specs;
    for (int port = 0; port < ports.size(); port++) {
      if (specs.get(port) instanceof ValueSpec spec) {
        check(ports.get(port), spec);
      }
    }
    doubtMixedLinks();
  }

  private void doubtMixedLinks() {
    Function<Scope, Optional<Input<?>>> seeing =
        scope ->
            ports.stream()
                .filter(
                    input ->
                        specs(input).stream().anyMatch(spec -> spec.preview().scope() == scope))
                .findFirst();
    if (seeing.apply(Scope.FOLD).isPresent() && seeing.apply(Scope.ALL).isPresent()) {
      doubt(
          Words.format(
              "The \"%s\" input has seen all links, but \"%s\" belongs to a fold. Evaluation refuses what has seen test links: compute it from the fold's training network.",
              seeing.apply(Scope.ALL).orElseThrow().name(),
              seeing.apply(Scope.FOLD).orElseThrow().name()));
    }
  }

  /** Puts a warning on the node, which stays when it has executed. */
  public void warn(String message) {
    warnings.add(message);
  }

  /** Warns of what only executing can settle, until then. */
  public void doubt(String message) {
    doubts.add(message);
  }

  public List<String> warnings() {
    return warnings;
  }

  public List<String> doubts() {
    return doubts;
  }

  /** Refuses a connected table that lacks one of these columns. */
  public void requireColumns(Input<Table> input, String fix, String... headers) {
    for (String header : headers) {
      if (has(input) && headers(input).indexOf(header) == Names.ABSENT) {
        throw InputException.of(
            "The \"%s\" table has no column \"%s\". %s", input.name(), header, fix);
      }
    }
  }

  /** The table on a required input, without its rows. */
  public Table headers(Input<Table> input) {
    return Table.builder(columns(input)).build().named(input.name() + " table");
  }

  /** Doubts each chosen column that no table has. It may still be a header below a title row. */
  public void doubtColumns(Record settings) {
    List<String> headers =
        specs.stream()
            .filter(Columns.class::isInstance)
            .flatMap(table -> ((Columns) table).list().stream())
            .map(column -> Names.key(column.name()))
            .toList();
    Map<String, String> texts = Settings.texts(settings);
    for (SettingEntry entry : Settings.entries(settings.getClass())) {
      String chosen = Names.key(texts.getOrDefault(entry.key(), ""));
      if (entry.setting().column()
          && !headers.isEmpty()
          && !chosen.matches("\\d*")
          && !entry.labels().containsKey(chosen)
          && !headers.contains(chosen)) {
        doubt(
            Words.format(
                "\"%s\" is set to \"%s\", but the input has no such column.",
                entry.setting().title(), texts.getOrDefault(entry.key(), "")));
      }
    }
  }

  /** What is known of all the values that are connected. */
  public Preview inputs() {
    return Preview.behind(
        specs.stream().filter(ValueSpec.class::isInstance).map(ValueSpec.class::cast).toList());
  }

  private static void check(Input<?> input, ValueSpec spec) {
    // Model Reader's port connects to any type.
    if (input.type() != Value.class && !spec.is(input.type())) {
      throw InputException.of(
          "The \"%s\" input needs a port of type %s, not %s.",
          input.name(), input.type().getSimpleName(), spec.kind());
    }
    for (Side side : input.sides()) {
      if (!spec.covers(side)) {
        throw wrongSide(input, side);
      }
    }
  }

  private static InputException wrongSide(Input<?> input, Side needed) {
    String fix =
        input.sides().size() > 1
            ? "Connect one that covers both sides, such as NAFS's or GCN-Attention's."
            : needed == Side.LNCRNA
                ? "Connect Functional Similarity, Sequence Similarity, or GIP Similarity set to"
                    + " compare lncRNAs."
                : "Connect Semantic Similarity, or GIP Similarity set to compare diseases.";
    return InputException.of(
        "The \"%s\" input needs %ss, but what is connected covers only %ss. %s",
        input.name(), needed.noun(), needed.other().noun(), fix);
  }

  /** The flow variables that the node will give, each with a value of its type. */
  public Map<String, Object> variables() {
    return variables;
  }

  /** Refuses a group of embeddings that leaves one side out. */
  public void requireBothSides(Input<?> input) {
    for (Side side : Side.values()) {
      if (specs(input).stream().noneMatch(spec -> spec.covers(side))) {
        throw InputException.of(
            "None of the \"%s\" inputs covers %ss. Add a port, and connect one that does.",
            input.name(), side.noun());
      }
    }
  }

  /** The specs of the values connected to an input. */
  public List<ValueSpec> specs(Input<?> input) {
    return known(input, ValueSpec.class);
  }

  /** The columns of the table on a required input. */
  public List<Table.Column> columns(Input<Table> input) {
    return known(input, Columns.class).get(0).list();
  }

  /** Whether something is connected to an input, and has said what it will deliver. */
  public boolean has(Input<?> input) {
    return !known(input, Object.class).isEmpty();
  }

  private <T> List<T> known(Input<?> input, Class<T> type) {
    return IntStream.range(0, ports.size())
        .filter(port -> ports.get(port).equals(input))
        .mapToObj(specs::get)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Says that an output has one side, and whether it is sure to have seen links. */
  public void set(Output<?> output, Side side, boolean fromLinks) {
    outputs.put(output, ValueSpec.of(output.type(), side, fromLinks));
    if (!fromLinks) {
      sees(output, Scope.UNKNOWN);
    }
  }

  /** Says which links an output has seen, where those are not its inputs'. */
  public void sees(Output<?> output, Scope scope) {
    previews.put(output, preview(output).seeing(scope));
  }

  /** Gives a similarity's view, or the kind of an embedding whose width depends on the data. */
  public void made(Output<?> output, String kind) {
    previews.put(output, preview(output).madeAs(kind, Map.of()));
  }

  /** Gives the kind of an embedding of both sides, and its width. */
  public void made(Output<Embedding> output, String kind, int width) {
    previews.put(
        output, preview(output).madeAs(kind, Map.of(Side.LNCRNA, width, Side.DISEASE, width)));
  }

  private Preview preview(Output<?> output) {
    return previews.getOrDefault(output, inputs());
  }

  public void set(Output<Table> output, List<Table.Column> columns) {
    outputs.put(output, new Columns(columns));
  }

  /** A value's ValueSpec, a table's Columns, or null for columns that depend on the data. */
  public @Nullable Object result(Output<?> output) {
    List<Table.Column> fixed = output.columns();
    if (Value.class.isAssignableFrom(output.type())) {
      return ((ValueSpec) outputs.getOrDefault(output, ValueSpec.of(output.type())))
          .with(preview(output));
    }
    return fixed == null ? outputs.get(output) : new Columns(fixed);
  }
}
