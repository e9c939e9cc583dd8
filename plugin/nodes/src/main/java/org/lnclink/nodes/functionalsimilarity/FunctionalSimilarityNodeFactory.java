package org.lnclink.nodes.functionalsimilarity;

import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.similarity.FunctionalSimilarity;

public final class FunctionalSimilarityNodeFactory extends StageNodeFactory {
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "lncRNA similarity", "How alike each two lncRNAs are.");

  public static final StageNode<?> NODE =
      StageNode.named("Functional Similarity", Role.MANIPULATOR)
          .describe(
              "Compares lncRNAs by how alike their diseases are.",
              """
              Each disease of one lncRNA is matched with the most similar disease of the other, and
              the matches in both directions are averaged.

              It reads the links, so in cross-validation it belongs after Hold Out.
              """)
          .inputs(Input.NETWORK, Input.DISEASE_SIMILARITY)
          .outputs(SIMILARITY)
          .configure((wiring, none) -> wiring.set(SIMILARITY, Side.LNCRNA, true))
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(
              (run, none) ->
                  run.set(
                      SIMILARITY,
                      FunctionalSimilarity.compute(
                          run.get(Input.NETWORK),
                          run.get(Input.DISEASE_SIMILARITY),
                          run.progress())));

  public FunctionalSimilarityNodeFactory() {
    super(NODE);
  }
}
