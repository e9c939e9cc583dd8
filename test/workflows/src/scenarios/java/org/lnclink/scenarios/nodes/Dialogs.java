package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.config.base.JSONConfig;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.VariableType;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** Every node's description, dialog and settings. */
public final class Dialogs implements Scenario {
  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    List<String> changed = new ArrayList<>();
    try (Workflow workflow = Everything.create(folder.resolve("dialogs"))) {
      assertThat(workflow.nodes().stream().map(Dialogs::factory).distinct())
          .containsExactlyInAnyOrderElementsOf(registered());
      for (Node node : workflow.nodes()) {
        assertThat(node.container().getIcon().toString()).endsWith("/icon.png");
        assertThat(node.container().getNode().invokeGetNodeDescription().getIntro().orElseThrow())
            .hasSizeGreaterThan(100);
        eachPortHasItsOwnName(node);
        if (Ui.hasDialog(node)) {
          absentKeysLoadTheirDefaults(workflow, node);
          everySettingHasAControl(node);
          changeEverySetting(node);
        }
        changed.add(text(node));
      }
      workflow.save();
    }
    try (Workflow reopened = Workflow.open(folder.resolve("dialogs"))) {
      for (Node node : reopened.nodes()) {
        assertThat(text(node)).isEqualTo(changed.remove(0));
      }
      assertThat(changed).isEmpty();
    }
    try (Workflow workflow = Workflow.create(folder.resolve("variables"))) {
      flowVariablesDriveEachTypeOfSetting(workflow);
    }
  }

  private static String text(Node node) throws Exception {
    return JSONConfig.toJSONString(Everything.model(node), JSONConfig.WriterConfig.DEFAULT);
  }

  private static String factory(Node node) {
    return node.container().getNode().getFactory().getClass().getName();
  }

  private static List<String> registered() {
    return Stream.of(
            Platform.getExtensionRegistry()
                .getConfigurationElementsFor("org.knime.workbench.repository.nodes"))
        .filter(element -> element.getContributor().getName().equals("org.lnclink.nodes"))
        .map(element -> element.getAttribute("factory-class"))
        .toList();
  }

  private static void absentKeysLoadTheirDefaults(Workflow workflow, Node node) throws Exception {
    NodeSettings emptied = node.settings();
    emptied.addNodeSettings("model");
    workflow.manager().loadNodeSettings(node.id(), emptied);
    Node fresh = workflow.add(factory(node));

    assertThat(Ui.dialog(node).get("data")).isEqualTo(Ui.dialog(fresh).get("data"));
    workflow.manager().loadNodeSettings(node.id(), fresh.settings());
    workflow.manager().removeNode(fresh.id());
  }

  /** An input's group is named after it, with a number for a port that cannot be removed. */
  private static void eachPortHasItsOwnName(Node node) {
    var ports =
        node.container()
            .getNode()
            .getCopyOfCreationConfig()
            .flatMap(made -> made.getPortConfig())
            .orElseThrow();
    ports
        .getInputPortLocation()
        .forEach(
            (group, places) -> {
              for (int place : places) {
                assertThat(node.container().getInPort(place + 1).getPortName())
                    .as(node.name())
                    .isEqualTo(group.replaceFirst(" \\d$", ""));
              }
            });
  }

  private static void everySettingHasAControl(Node node) throws Exception {
    JsonNode dialog = Ui.dialog(node);
    List<String> scopes = dialog.get("ui_schema").findValuesAsText("scope");
    assertThat(Everything.model(node).keySet()).as(node.name()).isNotEmpty();
    for (String key : shownKeys(node)) {
      assertThat(scopes).contains("#/properties/model/properties/" + key);
      assertThat(dialog.at("/schema/properties/model/properties/" + key + "/description").asText())
          .isNotBlank();
      assertThat(dialog.at("/persist/properties/model/properties").has(key)).as(key).isTrue();
    }
  }

  /** Moves each setting off its default, where the others allow it, and through the dialog. */
  private static void changeEverySetting(Node node) throws Exception {
    JsonNode dialog = Ui.dialog(node);
    String defaults = text(node);
    for (String key : shownKeys(node)) {
      JsonNode value = dialog.at("/data/model/" + key);
      try {
        node.set(
            key,
            switch (Everything.model(node).getEntry(key).getType()) {
              case xboolean -> (Object) !value.asBoolean();
              case xint -> (Object) (value.asInt() + 1);
              case xlong -> (Object) (value.asLong() + (1L << 40));
              case xdouble -> (Object) (value.asDouble() * 0.9);
              default -> otherText(dialog, key, value.asText());
            });
      } catch (InvalidSettingsException refused) {
        assertThat(refused.getMessage()).as(key).hasSizeGreaterThan(20);
      }
    }
    String changed = text(node);
    assertThat(changed).as(node.name()).isNotEqualTo(defaults);
    Ui.apply(node, Ui.dialog(node).get("data"));
    assertThat(text(node)).isEqualTo(changed);
  }

  private static String otherText(JsonNode dialog, String key, String current) {
    for (String constant :
        dialog.at("/schema/properties/model/properties/" + key).findValuesAsText("const")) {
      if (!constant.equals(current)) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
      }
    }
    for (JsonNode update : dialog.path("initialUpdates")) {
      if (update.path("scope").asText().endsWith("/" + key)) {
        return update.findValuesAsText("id").stream()
            .filter(id -> !id.equals(current))
            .findFirst()
            .orElse("other");
      }
    }
    return "Sjögren's <text> & more=1";
  }

  private static void flowVariablesDriveEachTypeOfSetting(Workflow workflow) throws Exception {
    workflow
        .manager()
        .addWorkflowVariables(
            false,
            new FlowVariable("whole", 60),
            new FlowVariable("number", 2.5),
            new FlowVariable("word", "disease"),
            new FlowVariable("flag", VariableType.BooleanType.INSTANCE, true));
    Canvas on = new Canvas(workflow);
    List<Node> tables = new ArrayList<>();
    for (boolean driven : List.of(true, false)) {
      Node data = on.add("ExampleData", 0, 0, "");
      Node gip =
          on.add(
              "GipSimilarity", 2, 0, "", on.add("AssociationNetwork", 1, 0, "", data.out()).out());
      if (driven) {
        drive(data, Map.of("lncrnas", "whole", "seed", "whole"));
        drive(gip, Map.of("side", "word", "bandwidth", "number", "emptyAlike", "flag"));
      } else {
        data.set(Map.of("lncrnas", 60, "seed", 60L));
        gip.set(Map.of("side", "disease", "bandwidth", 2.5, "emptyAlike", true));
      }
      tables.add(on.add("ToTable", 3, 0, "", gip.out()));
    }
    workflow.execute();
    assertThat(tables.get(0).out().rows()).isEqualTo(tables.get(1).out().rows());

    workflow
        .manager()
        .addWorkflowVariables(
            true,
            new FlowVariable("names", "made-up amber fever; made-up jade gout"),
            new FlowVariable("two", 2));
    Node links = on.add("AssociationNetwork", 1, 0, "", on.add("ExampleData", 0, 0, "").out());
    Node ranker =
        on.add("CandidateRanker", 3, 0, "", on.add("Baseline", 2, 0, "", links.out()).out());
    drive(ranker, Map.of("diseases", "names", "top", "two"));
    workflow.execute();
    assertThat(ranker.out().rows())
        .extracting(row -> row.get(0))
        .containsExactly(
            "disease",
            "made-up amber fever",
            "made-up amber fever",
            "made-up jade gout",
            "made-up jade gout");

    Node semantic = on.add("SemanticSimilarity", 0, 0, "");
    assertThatThrownBy(() -> semantic.set("weight", 2.5))
        .hasMessageContaining("a number from 0 to 1");
    Node tooFew = on.add("ExampleData", 0, 0, "");
    workflow.manager().addWorkflowVariables(true, new FlowVariable("few", 2));
    drive(tooFew, Map.of("lncrnas", "few"));
    assertThat(workflow.tryToExecute()).isFalse();
    assertThat(tooFew.message()).contains("must be a whole number from 20");
  }

  private static void drive(Node node, Map<String, String> variables) throws Exception {
    NodeSettings settings = node.settings();
    var root = settings.addNodeSettings("variables");
    root.addString("version", "V_2019_09_13");
    var tree = root.addNodeSettings("tree");
    variables.forEach(
        (key, variable) -> {
          var entry = tree.addNodeSettings(key);
          entry.addString("used_variable", variable);
          entry.addString("exposed_variable", null);
        });
    node.manager().loadNodeSettings(node.id(), settings);
  }

  /** All but the note of which preset the fields were filled from. */
  private static List<String> shownKeys(Node node) throws Exception {
    return Everything.model(node).keySet().stream()
        .filter(key -> !key.equals("filledFrom"))
        .toList();
  }
}
