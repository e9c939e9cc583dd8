package org.lnclink.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.provenance.Value;
import org.lnclink.settings.Setting;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;

/** Writes docs/nodes.md from the nodes under -Dlnclink.update, and otherwise checks it. */
class NodeReferenceTest {
  private static final Path PAGE = Path.of("../../docs/nodes.md");

  private static final String INTRODUCTION =
      """
      # Nodes

      <!-- Generated from the nodes. examples/README.md has the command that updates it. -->

      The nodes are under Community Nodes > LncLink. [The tutorial](tutorial.md) wires up a first
      workflow.

      - In KNIME a general name, such as Predictor, is followed by "(LncLink)".
      - Each node runs on its defaults. A setting marked (advanced) appears under "Show advanced
        settings".
      - Dialogs show labels, boxes and pickers. A flow variable can drive any setting: it takes the values
        listed here, and so does
        `--set KEY=VALUE` on the command line.
      - An optional port may stay open. To add a port to a group, click the plus on the node.
      - Files come in through KNIME's Excel Reader, CSV Reader and Line Reader. Model Writer and Model
        Reader save and load a Model, or any other LncLink port.
      - A view is drawn when you open it, so a t-SNE map takes a few seconds to appear.

      """;

  @Test
  void isCurrent() throws Exception {
    Map<String, List<Registry.Entry>> groups =
        Registry.entries().stream()
            .collect(
                Collectors.groupingBy(
                    entry -> StringUtils.capitalize(entry.category()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    StringBuilder page = new StringBuilder(INTRODUCTION + header("Group", "Nodes"));
    groups.forEach(
        (group, entries) ->
            page.append(
                row(
                    group,
                    entries.stream()
                        .map(NodeReferenceTest::link)
                        .collect(Collectors.joining(", ")))));
    groups.forEach(
        (group, entries) -> {
          page.append("\n## ").append(group.replaceAll("s$", "")).append(" nodes\n");
          entries.forEach(entry -> page.append(section(entry.node())));
        });

    if (Boolean.getBoolean("lnclink.update")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/nodes.md; -Dlnclink.update rewrites it")
        .isEqualTo(page.toString());
  }

  private static String link(Registry.Entry entry) {
    String name = entry.node().name();
    return "[" + name + "](#" + name.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
  }

  private static String section(StageNode<?> node) {
    StringBuilder text = new StringBuilder("\n### " + node.name() + "\n\n");
    text.append(node.summary() + "\n\n" + node.description() + "\n\n");
    if (node.view() != null) {
      text.append("View: " + node.view().description() + "\n\n");
    }
    text.append(header("Port", "Name", "Type", "What it carries"));
    for (Input<?> input : node.inputs()) {
      String port =
          input.count().optional()
              ? "in, optional"
              : input.count().extendable() ? "in, group" : "in";
      text.append(row(port, input.name(), type(input.type()), input.description()));
    }
    for (Output<?> output : node.outputs()) {
      text.append(
          row("out", output.name(), type(output.type()), output.description() + columns(output)));
    }
    if (node.dialog() != null) {
      Class<? extends Record> type = node.dialog().get().settings().getClass();
      text.append("\n" + header("Setting", "Key", "Default", "Values", "Meaning"));
      for (SettingEntry entry : Settings.entries(type)) {
        Setting setting = entry.setting();
        text.append(
            row(
                setting.title() + (setting.advanced() ? " (advanced)" : ""),
                code(Settings.stage(type).key() + "." + entry.key()),
                setting.initial().isEmpty() ? "empty" : code(setting.initial()),
                entry.range(),
                entry.help()));
      }
    }
    return text.toString();
  }

  private static String type(Class<?> type) {
    return type == Value.class ? "any" : type == Output.Png.class ? "Image" : type.getSimpleName();
  }

  private static String columns(Output<?> output) {
    return output.columns() == null
        ? ""
        : output.columns().stream()
            .map(column -> code(column.name()))
            .collect(Collectors.joining(", ", " Columns: ", "."));
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  private static String header(String... titles) {
    return row(titles) + "|---".repeat(titles.length) + "|\n";
  }

  private static String row(String... cells) {
    return List.of(cells).stream()
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
