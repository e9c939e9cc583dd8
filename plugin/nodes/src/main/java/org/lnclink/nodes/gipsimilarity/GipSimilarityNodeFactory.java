package org.lnclink.nodes.gipsimilarity;

import org.lnclink.data.Similarity;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.GipDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.similarity.GipSimilarity;

public final class GipSimilarityNodeFactory extends StageNodeFactory {
  private static final Output<Similarity> SIMILARITY =
      Output.of(
          Similarity.class, "Similarity", "How alike each two lncRNAs, or each two diseases, are.");

  public static final StageNode<?> NODE =
      StageNode.of(GipDialog::new, Role.MANIPULATOR)
          .describe(
              "Compares lncRNAs or diseases by their links, with the Gaussian interaction profile (GIP) kernel.",
              """
              Two names are the more alike, the fewer links
              they differ in. Use one node for the lncRNAs and another for the diseases.

              It reads the links, so in cross-validation it belongs after Hold Out.
              """)
          .keywords("kernel", "Gaussian")
          .inputs(Input.NETWORK)
          .outputs(SIMILARITY)
          .configure(
              (wiring, settings) -> {
                wiring.set(SIMILARITY, settings.side(), true);
                wiring.made(SIMILARITY, GipSimilarity.VIEW);
              })
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(
              (run, settings) ->
                  run.set(
                      SIMILARITY,
                      GipSimilarity.compute(run.get(Input.NETWORK), settings, run.progress())));

  public GipSimilarityNodeFactory() {
    super(NODE);
  }
}
