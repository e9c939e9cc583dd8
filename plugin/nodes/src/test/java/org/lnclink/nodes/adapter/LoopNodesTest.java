package org.lnclink.nodes.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObject;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.nodes.baseline.BaselineNodeFactory;
import org.lnclink.nodes.loopstart.LoopStartNodeFactory;
import org.lnclink.nodes.partitioner.PartitionerNodeFactory;
import org.lnclink.nodes.stage.Loop;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;

class LoopNodesTest {
  private static final String LOW = "random-walk:baseline.restart=0.1";
  private static final String HIGH = "random-walk:baseline.restart=0.9";
  private static ExampleWorkflow workflow;

  @BeforeAll
  static void readTheStudy() throws Exception {
    workflow = new ExampleWorkflow();
  }

  private static PortObject walk(String restart, PortObject links, PortObject... similarities)
      throws Exception {
    return workflow
        .runWith(
            Map.of("method", "random-walk", "restart", restart),
            BaselineNodeFactory.NODE,
            links,
            List.of(similarities))
        .out();
  }

  private static List<String> models(Table table) {
    return Rows.of(table).distinct("model");
  }

  @Test
  void aSweepAroundTheLoopEqualsTwoModelsInsideIt() throws Exception {
    NodeRun both = workflow.loop(links -> List.of(walk("0.1", links), walk("0.9", links)));
    NodeRun low = workflow.loop(links -> List.of(walk("0.1", links)));
    NodeRun high = workflow.loop(links -> List.of(walk("0.9", links)));
    Table metrics =
        Tables.concatenate(Evaluation.METRIC_COLUMNS, List.of(low.table(2), high.table(2)));
    Table curves =
        Tables.concatenate(Evaluation.CURVE_COLUMNS, List.of(high.table(3), low.table(3)));
    SummarySettings settings = Settings.of(SummarySettings.class);
    Summary swept = Summary.of(metrics, curves, settings, Progress.NONE);
    Summary inside = Summary.of(both.table(2), both.table(3), settings, Progress.NONE);

    assertThat(models(both.table(0))).containsExactly(LOW, HIGH, "degree");
    assertThat(models(both.table(4))).containsExactly(LOW, HIGH);
    assertThat(swept.means().source()).isEqualTo(inside.means().source());
    assertThat(swept.curves().source()).isEqualTo(inside.curves().source());
    assertThat(low.variables().get("auc_all")).isNotEqualTo(high.variables().get("auc_all"));
    assertThat(both.variables())
        .containsEntry("auc", both.table(0).number(0, both.table(0).require("mean")))
        .containsEntry("auc_all", low.variables().get("auc_all"))
        .containsEntry(HIGH + ".auc_all", high.variables().get("auc_all"));
  }

  @Test
  void modelsWithTheSameSettingsAreToldApartByTheirStagesOrTheirPlace() throws Exception {
    NodeRun end =
        workflow.loop(
            links ->
                List.of(
                    walk("0.1", links), walk("0.1", links, workflow.semantic), walk("0.1", links)));
    assertThat(models(end.table(0)))
        .containsExactly(
            "random-walk (model 1)",
            "random-walk with Ontology Parser and Semantic Similarity",
            "random-walk (model 3)",
            "degree");
  }

  @Test
  void aModelFromOutsideTheLoopIsRefused() {
    assertThatThrownBy(
            () ->
                workflow.loop(links -> List.of(walk("0.1", links), walk("0.9", workflow.network))))
        .hasMessageStartingWith("Leak: Baseline");
  }

  @Test
  void aLoopThatLostItsEarlierRoundsGivesNoFigures() {
    assertThatThrownBy(() -> new Loop().begin(2, true))
        .hasMessageContaining("Reset the loop start");
  }

  @Test
  void givenFoldsTakeThePlaceOfTheSplit() throws Exception {
    PortObject folds =
        workflow
            .runWith(
                Map.of("split", "pairs", "folds", "3"),
                PartitionerNodeFactory.NODE,
                workflow.network)
            .out();
    Loop loop = new Loop();
    loop.begin(0, false);
    assertThat(
            new NodeRun(LoopStartNodeFactory.NODE, Map.of(), workflow.network, folds)
                .execute(loop)
                .variables())
        .containsEntry("maxIterations", 3)
        .containsEntry("fold", "1");
    assertThatThrownBy(
            new NodeRun(LoopStartNodeFactory.NODE, Map.of("folds", "4"), workflow.network, folds)
                ::execute)
        .isInstanceOf(InvalidSettingsException.class);
  }
}
