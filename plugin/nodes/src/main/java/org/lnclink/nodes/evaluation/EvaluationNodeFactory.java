package org.lnclink.nodes.evaluation;

import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.GivenScores;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.model.Model;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.EvaluationDialog;
import org.lnclink.nodes.stage.BiologyChain;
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
import org.lnclink.settings.Settings;
import org.lnclink.split.Fold;

public final class EvaluationNodeFactory extends StageNodeFactory {
  private static final Input<Fold> FOLD = Input.of(Fold.class, "Fold", "The test, from Hold Out.");
  private static final Input<Model> MODEL =
      Input.of(Model.class, "Model", "A model trained on the fold's training network.").optional();
  private static final Input<Table> SCORES = Input.SCORED;
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Adds figures without the links that follow from the hierarchy.")
          .optional();

  private static final Output<Table> METRICS =
      Output.table(
          "Metrics",
          "A row for the model, and one for the degree product.",
          Evaluation.METRIC_COLUMNS);
  private static final Output<Table> CURVES =
      Output.table(
          "Curves", "The points of the ROC and precision-recall curves.", Evaluation.CURVE_COLUMNS);

  private static final Output<Table> KEPT =
      Output.table(
              "Scores", "The score of each test pair, with its label.", Evaluation.SCORE_COLUMNS)
          .addedLater();

  public static final StageNode<?> NODE =
      StageNode.of(EvaluationDialog::new, Role.VISUALIZER)
          .describe(
              "Measures a model on one fold, beside the degree product.",
              """
              Gives the areas under the receiver operating characteristic (ROC) curve and under the
              precision-recall curve (AUC, AUPR), and the threshold figures on the fold's sampled pairs, and AUC, AUPR
              and recall on all of its unknown pairs.

              It stops if anything behind the model has seen a test link, and names the node to
              rewire. For several folds, use Cross-Validation Loop Start and End.

              """
                  + Figures.DESCRIPTION)
          .keywords("ROC", "AUC", "AUPR", "precision", "recall", "scorer", "metrics")
          .general()
          .survey(survey -> survey.recognise(GivenScores.recognised(survey.columns())))
          .inputs(FOLD, MODEL, SCORES, ONTOLOGY, Input.GENOME)
          .outputs(METRICS, CURVES, KEPT)
          .configure(EvaluationNodeFactory::requireOne)
          .view("This fold's figures and curves.", EvaluationNodeFactory::page)
          .execute(EvaluationNodeFactory::evaluate);

  public EvaluationNodeFactory() {
    super(NODE);
  }

  private static void requireOne(PortSpecs wiring, EvaluationSettings settings) {
    if (wiring.has(MODEL) == wiring.has(SCORES)) {
      throw new InputException("Connect either a Model or a table of scored pairs.");
    } else if (wiring.has(MODEL) && !settings.scoreColumn().isEmpty()) {
      throw new InputException(
          "A score column is chosen, but a Model is connected. Clear the one, or connect scored pairs in place of the other.");
    } else if (wiring.has(SCORES)
        && settings.scoreColumn().isEmpty()
        && GivenScores.recognised(wiring.columns(SCORES)).isEmpty()) {
      wiring.doubt(
          "No column of the scored pairs clearly holds the score. Choose the \"Score column\", or let the predictor append its class probabilities.");
    }
    Figures.announce(wiring);
  }

  private static void evaluate(Run run, EvaluationSettings settings) {
    Fold fold = run.get(FOLD);
    Model model = run.optional(MODEL);
    Ontology ontology = run.optional(ONTOLOGY);
    GeneCatalogue genes =
        BiologyChain.given(run, Input.GENOME)
            .withCatalogueOf(fold.training())
            .catalogue()
            .orElse(null);
    Evaluation.Result result =
        model != null
            ? Evaluation.ofModel(fold, model, ontology, genes, settings, run.progress())
            : Evaluation.ofScores(fold, run.get(SCORES), ontology, genes, settings, run.progress());
    run.set(METRICS, result.metrics());
    run.set(CURVES, result.curves());
    run.set(KEPT, result.scores());
    run.madeBy(result.provenance());
    Figures.give(
        run, Summary.of(result.metrics(), null, Settings.of(SummarySettings.class), Progress.NONE));
  }

  private static String page(Executed node) {
    SummarySettings defaults = Settings.of(SummarySettings.class);
    return EvaluationPage.html(
        Summary.of(node.get(METRICS), node.get(CURVES), defaults, Progress.NONE));
  }
}
