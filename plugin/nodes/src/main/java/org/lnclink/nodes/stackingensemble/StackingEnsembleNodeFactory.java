package org.lnclink.nodes.stackingensemble;

import org.lnclink.data.Table;
import org.lnclink.model.stack.StackingEnsemble;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.StackDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Plots;

public final class StackingEnsembleNodeFactory extends StageNodeFactory {
  private static final Output<Table> SCORES =
      Output.table(
          "Base learners",
          "How each base learner did on the rows held back from it.",
          StackingEnsemble.SCORE_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(StackDialog::new, Role.LEARNER)
          .describe(
              "Trains a stack of tree learners on any embeddings.",
              """
              It is the second half of MAGCNSE, the multi-view attention graph convolutional network and
              stacking ensemble. A pair's features are the vectors of its lncRNA and its disease, and their numbers of
              links. A random forest, extra trees, XGBoost, LightGBM and boosted oblivious trees
              learn from them, and a logistic regression combines their out-of-fold predictions.

              Where XGBoost or LightGBM cannot load, as on a Mac without libomp, LncLink's own boosted
              trees take its place and the node warns.
              """)
          .keywords("MAGCNSE", "XGBoost", "LightGBM", "CatBoost", "random forest", "learner")
          .inputs(Input.NETWORK, Input.EMBEDDINGS)
          .outputs(Output.MODEL, SCORES)
          .configure((wiring, settings) -> wiring.requireBothSides(Input.EMBEDDINGS))
          .view(
              "The base learners side by side, and a t-SNE map of pairs.",
              node ->
                  ValuePages.of(
                      node.get(Output.MODEL),
                      Plots.baseLearners(node.get(SCORES)),
                      Pages.map(node.get(Input.NETWORK), node.all(Input.EMBEDDINGS))))
          .execute(
              (run, settings) -> {
                StackingEnsemble.Result result =
                    StackingEnsemble.train(
                        run.get(Input.NETWORK),
                        run.all(Input.EMBEDDINGS),
                        settings,
                        run.progress());
                run.set(Output.MODEL, result.model());
                run.set(SCORES, result.learnerScores());
              });

  public StackingEnsembleNodeFactory() {
    super(NODE);
  }
}
