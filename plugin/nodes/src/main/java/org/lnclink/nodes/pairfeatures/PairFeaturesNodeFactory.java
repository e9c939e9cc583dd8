package org.lnclink.nodes.pairfeatures;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.data.Table;
import org.lnclink.evaluation.PairFeatures;
import org.lnclink.evaluation.PairSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.PairDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.split.Fold;

public final class PairFeaturesNodeFactory extends StageNodeFactory {
  private static final Input<Fold> FOLD =
      Input.of(
              Fold.class,
              "Fold",
              "Chooses the pairs to score. Without it, they are all unknown pairs.")
          .optional();
  private static final Output<Table> TRAINING =
      Output.of(
          Table.class, "Labelled pairs", "The links and a sample of unknown pairs, for a learner.");
  private static final Output<Table> TO_SCORE =
      Output.of(
          Table.class, "Pairs to score", "The same columns without the label, for its predictor.");

  private static final Output<Table> ANSWERS =
      Output.table(
              "Test labels",
              "The label of each pair to score, under its RowID. Append it to the predictions for Scorer or ROC Curve.",
              List.of(PairFeatures.LABEL))
          .addedLater();

  public static final StageNode<?> NODE =
      StageNode.of(PairDialog::new, Role.MANIPULATOR)
          .describe(
              "Writes pairs as rows of features, for any of KNIME's learners.",
              """
              Train a learner on the first table with "label" as its class, apply its predictor to
              the second with class probabilities turned on, and connect the result to Evaluation.

              Keep the name and feature columns in the scored table: their properties tell the leak
              check which links lie behind them.

              The test labels stand in a table of their own, so that no learner can see them. For
              KNIME's Scorer, add them to the predictions with Column Appender. A label is missing
              where the fold cannot test the pair fairly, and Scorer passes over such rows.
              """)
          .keywords("machine learning", "export")
          .inputs(Input.NETWORK, FOLD, Input.EMBEDDINGS)
          .outputs(TRAINING, TO_SCORE, ANSWERS)
          .configure(PairFeaturesNodeFactory::configure)
          .view(
              "A t-SNE map of links and unknown pairs.",
              node ->
                  ValuePages.provenance(
                      "Pairs",
                      node.provenance(),
                      Pages.map(node.get(Input.NETWORK), node.all(Input.EMBEDDINGS))))
          .execute(
              (run, settings) -> {
                PairFeatures.Result result =
                    PairFeatures.build(
                        run.get(Input.NETWORK),
                        run.all(Input.EMBEDDINGS),
                        run.optional(FOLD),
                        settings,
                        run.progress());
                run.stream(TRAINING, result.training());
                run.stream(TO_SCORE, result.toScore());
                run.stream(ANSWERS, result.answers());
                run.madeBy(result.provenance());
              });

  public PairFeaturesNodeFactory() {
    super(NODE);
  }

  /**
   * The columns are known once each embedding's width is: from its settings, or once it is
   * computed.
   */
  private static void configure(PortSpecs wiring, PairSettings settings) {
    wiring.requireBothSides(Input.EMBEDDINGS);
    List<Preview> embeddings =
        wiring.specs(Input.EMBEDDINGS).stream().map(ValueSpec::preview).toList();
    if (embeddings.stream().noneMatch(embedding -> embedding.widths().isEmpty())) {
      List<PairFeatures.Block> blocks = new ArrayList<>();
      embeddings.forEach(
          embedding ->
              embedding
                  .widths()
                  .forEach(
                      (side, width) ->
                          blocks.add(new PairFeatures.Block(side, embedding.made(), width))));
      wiring.set(TO_SCORE, PairFeatures.columns(blocks));
      wiring.set(TRAINING, PairFeatures.labelled(PairFeatures.columns(blocks)));
    }
  }
}
