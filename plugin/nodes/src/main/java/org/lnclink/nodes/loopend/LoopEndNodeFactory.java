package org.lnclink.nodes.loopend;

import java.util.List;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.GivenScores;
import org.lnclink.evaluation.loop.LoopEndSettings;
import org.lnclink.evaluation.loop.Scoreboard;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.Model;
import org.lnclink.nodes.adapter.LoopNodeFactory;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.LoopEndDialog;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Figures;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.EvaluationPage;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;

public final class LoopEndNodeFactory extends LoopNodeFactory {
  private static final Input<Fold> FOLD =
      Input.of(Fold.class, "Fold", "The test, from Cross-Validation Loop Start.");
  private static final Input<Model> FIRST =
      Input.of(Model.class, "Model", "A model trained on the training network.").optional();
  private static final Input<Model> SECOND =
      Input.of(Model.class, "Second model", "Another, to compare it with.").optional();
  private static final Input<Model> MORE =
      Input.of(Model.class, "More models", "Add a port for each further one.").repeated(0, 0);
  private static final List<Input<Model>> MODELS = List.of(FIRST, SECOND, MORE);
  private static final Output<Table> METRICS =
      Output.table(
          "Metrics",
          "A row for each model and fold. Evaluation Summary makes tables and pictures of it, also of several runs together.",
          Evaluation.METRIC_COLUMNS);
  private static final Output<Table> CURVES =
      Output.table(
          "Curves", "The points of the ROC and precision-recall curves.", Evaluation.CURVE_COLUMNS);
  private static final Output<Table> SCORES =
      Output.table(
          "Scores",
          "Each model's score for each test pair, with its label.",
          Evaluation.SCORE_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(LoopEndDialog::new, Role.LOOP_END)
          .describe(
              "Measures any number of models on each fold, and compares them.",
              """
              It is Evaluation, a loop end and Evaluation Summary in one node, and measures the degree
              product beside the models. It stops if
              anything behind a model has seen a test link, and names the node to rewire.

              Two models of one kind are told apart by the settings that differ. To sweep a setting,
              put a loop around the cross-validation, collect Metrics and Curves, and connect them to
              Evaluation Summary. The winner of a sweep was chosen on these folds, so its figures
              are too high: Tuned Learner chooses without seeing them.

              """
                  + Figures.DESCRIPTION)
          .keywords("ROC", "AUC", "AUPR", "compare models", "X-Aggregator")
          .general()
          .survey(survey -> survey.recognise(GivenScores.recognised(survey.columns())))
          .inputs(FOLD, FIRST, SECOND, MORE, Input.SCORED)
          .outputs(Figures.MEANS, Figures.COMPARISONS, METRICS, CURVES, SCORES)
          .configure(LoopEndNodeFactory::configure)
          .view("The evaluation report.", LoopEndNodeFactory::page)
          .execute(LoopEndNodeFactory::measure);

  public LoopEndNodeFactory() {
    super(NODE, new StageNodeFactory(NODE) {});
  }

  private static void configure(PortSpecs wiring, LoopEndSettings settings) {
    if (MODELS.stream().noneMatch(wiring::has) && !wiring.has(Input.SCORED)) {
      throw new InputException("Connect a Model, or a table of scored pairs.");
    } else if (!wiring.has(Input.SCORED) && !settings.evaluation().scoreColumn().isEmpty()) {
      throw new InputException(
          "A score column is chosen, but no scored pairs are connected. Clear the one, or connect the other.");
    }
    Figures.announce(wiring);
  }

  private static void measure(Run run, LoopEndSettings settings) {
    Scoreboard board = run.loop().kept(Scoreboard.class, () -> new Scoreboard(settings));

    List<Model> models = MODELS.stream().flatMap(input -> run.all(input).stream()).toList();
    board.add(run.get(FOLD), models, run.optional(Input.SCORED), run.progress());
    if (run.loop().isLast()) {
      Scoreboard.Result result = board.result(run.progress());
      run.set(Figures.MEANS, result.summary().means());
      run.set(Figures.COMPARISONS, result.summary().comparisons());
      run.set(METRICS, result.metrics());
      run.set(CURVES, result.curves());
      run.set(SCORES, result.scores());
      run.madeBy(result.summary().provenance());
      Figures.give(run, result.summary());
    }
  }

  private static String page(Executed node) {
    SummarySettings settings = node.provenance().settings(SummarySettings.class).orElseThrow();
    return EvaluationPage.html(
        Summary.of(node.get(METRICS), node.get(CURVES), settings, Progress.NONE));
  }
}
