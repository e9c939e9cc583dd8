package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.view.NodeViewManager;
import org.lnclink.scenarios.Node;

/** What KNIME's user interface gets from a node, and gives back to it. */
final class Ui {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Ui() {}

  static boolean hasDialog(Node node) {
    return NodeDialogManager.hasNodeDialog(node.container());
  }

  /** The dialog's values, schema, layout and choices. */
  static JsonNode dialog(Node node) throws IOException {
    var services = NodeDialogManager.getInstance().getDataServiceManager();
    return result(node, services.callInitialDataService(NodeWrapper.of(node.container())));
  }

  /** Presses OK in a dialog that holds these values. */
  static void apply(Node node, JsonNode data) throws IOException {
    ObjectNode request = JSON.createObjectNode();
    request.set("data", data);
    request.putObject("flowVariableSettings");
    var services = NodeDialogManager.getInstance().getDataServiceManager();
    String answer =
        services.callApplyDataService(NodeWrapper.of(node.container()), request.toString());
    assertThat(JSON.readTree(answer).path("isApplied").asBoolean()).as(answer).isTrue();
  }

  static boolean hasView(Node node) {
    return NodeViewManager.hasNodeView(node.container());
  }

  /** The HTML that the node's view shows. */
  static String view(Node node) throws IOException {
    NodeViewManager views = NodeViewManager.getInstance();
    NodeWrapper wrapper = NodeWrapper.of(node.container());
    try (var page = views.getPageResourceManager().getPage(wrapper).getInputStream()) {
      assertThat(page.readAllBytes()).asString().contains("data.result.html");
    }
    return result(node, views.getDataServiceManager().callInitialDataService(wrapper))
        .path("html")
        .asText();
  }

  private static JsonNode result(Node node, String answer) throws IOException {
    JsonNode result = JSON.readTree(answer).get("result");
    assertThat(result).as("%s answered %s", node.name(), answer).isNotNull();
    return result;
  }
}
