package org.lnclink.nodes.evaluationsummary;

import org.lnclink.data.Table;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SummaryDialog;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Figures;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Output.Png;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.EvaluationPage;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.runtime.Progress;

public final class EvaluationSummaryNodeFactory extends StageNodeFactory {
  private static final Input<Table> METRICS =
      Input.table("Metrics", "The metrics of all folds and models.");
  private static final Input<Table> CURVES = Input.table("Curves", "Their curves.").optional();
  private static final Output<Table> FOLDS =
      Output.table(
          "Folds", "Each fold's figures, as the command line writes them.", Summary.METRIC_COLUMNS);
  private static final Output<Png> ROC =
      Output.of(Png.class, "ROC curves", "The mean ROC curve of each model.");
  private static final Output<Png> PRECISION_RECALL =
      Output.of(
          Png.class, "Precision-recall curves", "The mean precision-recall curve of each model.");
  private static final Output<Png> PER_FOLD =
      Output.of(Png.class, "Per fold", "The models compared fold by fold.");

  public static final StageNode<?> NODE =
      StageNode.of(SummaryDialog::new, Role.VISUALIZER)
          .describe(
              "Summarizes a cross-validation: means, comparisons, plots and a report.",
              """
              Connect Metrics and Curves from Evaluation or Cross-Validation Loop End, or what a loop has
              collected of them. Two models of one kind are told apart by the settings that differ.
              Intervals and tests allow for folds sharing their training links.

              """
                  + Figures.DESCRIPTION)
          .keywords("ROC", "AUC", "AUPR", "compare models", "cross-validation", "report")
          .general()
          .configure(
              (wiring, settings) -> {
                wiring.requireColumns(
                    METRICS, "Connect the Metrics of Evaluation.", "model", "fold", "auc");
                wiring.requireColumns(
                    CURVES, "Connect the Curves of Evaluation.", "curve", "x", "y");
                Figures.announce(wiring);
              })
          .inputs(METRICS, CURVES)
          .outputs(
              Figures.MEANS,
              Figures.COMPARISONS,
              FOLDS,
              Output.REPORT,
              ROC,
              PRECISION_RECALL,
              PER_FOLD)
          .view("The evaluation report.", EvaluationSummaryNodeFactory::page)
          .execute(EvaluationSummaryNodeFactory::summarize);

  public EvaluationSummaryNodeFactory() {
    super(NODE);
  }

  private static void summarize(Run run, SummarySettings settings) {
    Summary summary = Summary.of(run.get(METRICS), run.optional(CURVES), settings, run.progress());
    run.set(Figures.MEANS, summary.means());
    run.set(Figures.COMPARISONS, summary.comparisons());
    run.set(FOLDS, summary.metrics());
    run.set(Output.REPORT, Pages.asTable(EvaluationPage.html(summary)));
    run.progress().check();
    run.set(ROC, new Png(EvaluationPlots.roc(summary.curves()).png()));
    run.set(PRECISION_RECALL, new Png(EvaluationPlots.precisionRecall(summary.curves()).png()));
    run.set(PER_FOLD, new Png(EvaluationPlots.perFold(summary).png()));
    run.madeBy(summary.provenance());
    Figures.give(run, summary);
  }

  private static String page(Executed node) {
    SummarySettings settings = node.provenance().settings(SummarySettings.class).orElseThrow();
    return EvaluationPage.html(
        Summary.of(node.get(METRICS), node.optional(CURVES), settings, Progress.NONE));
  }
}
