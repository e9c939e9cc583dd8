package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Stored;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** Opens what {@link Export} wrote, in another process or a later version, and works with it. */
public final class Import implements Scenario {
  /** Another processor may round a score's last digits differently. */
  private static final double ROUNDING = 1e-4;

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    Path imported = Workflow.unpack(Path.of(arguments.get(0)), folder.resolve("imported"));
    try (Workflow workflow = Stored.openWhole(imported)) {
      assertThat(workflow.nodes()).allMatch(Node::isExecuted);
      assertThat(Everything.tables(workflow)).isNotEmpty();
      for (Node node : workflow.nodes()) {
        if (Ui.hasView(node)) {
          assertThat(Ui.view(node)).as(node.name()).containsIgnoringCase("<!doctype html>");
        }
      }
      for (Node node : workflow.nodes()) {
        if (node.name().equals("Predictor")) {
          storedModelGivesTheStoredScores(
              workflow, node, folder.resolve(node.id().getIndex() + ".model"));
        }
      }
      workflow.manager().resetAndConfigureAll();
      workflow.execute();
    }
  }

  private static void storedModelGivesTheStoredScores(Workflow workflow, Node stored, Path file)
      throws Exception {
    Node.Output model = Everything.source(stored, 0).orElseThrow();
    Node.Output pairs = Everything.source(stored, 1).orElseThrow();
    Map<String, String> path = Map.of("filechooser/path/path", file.toString());
    Node writer = workflow.add(KnimeNodes.MODEL_WRITER, model).set(path);
    workflow.execute();
    Node reader = workflow.add(KnimeNodes.MODEL_READER).set(path);
    Node direct = workflow.add(Canvas.factory("Predictor"), model, pairs);
    Node throughFile = workflow.add(Canvas.factory("Predictor"), reader.out(), pairs);
    workflow.execute();

    assertThat(throughFile.out().rows()).isEqualTo(direct.out().rows());
    assertThat(scores(direct))
        .hasSizeGreaterThan(100)
        .containsExactly(scores(stored), within(ROUNDING));
    for (Node added : List.of(writer, reader, direct, throughFile)) {
      workflow.manager().removeNode(added.id());
    }
  }

  private static double[] scores(Node predictor) {
    return predictor.out().rows().stream()
        .skip(1)
        .mapToDouble(row -> Double.parseDouble(row.get(row.size() - 1)))
        .toArray();
  }
}
