package org.lnclink.nodes.biologysimilarity;

import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Side;
import org.lnclink.model.biology.BiologySimilarity;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.BiologySimilarityDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class BiologySimilarityNodeFactory extends StageNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "The lncRNAs to compare. Its links are not read.");
  private static final Input<Biology> BIOLOGY =
      Input.of(Biology.class, "Biology", "A chain with Profiles or Partners in it.");
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "lncRNA similarity", "How alike each two lncRNAs are.");

  public static final StageNode<?> NODE =
      StageNode.of(BiologySimilarityDialog::new, Role.MANIPULATOR)
          .describe(
              "Compares lncRNAs by their profiles or by their partners.",
              """
              Gives GCN-Attention a further view, or Similarity Fusion one for NAGTLDA. Several tables
              of the chosen kind are averaged. Put Gene Catalogue in the chain where the tables have
              ids and the network has symbols.

              It sees no links, so it may stand before a cross-validation loop.
              """)
          .keywords("expression", "co-expression")
          .inputs(NETWORK, BIOLOGY)
          .outputs(SIMILARITY)
          .configure((wiring, settings) -> wiring.set(SIMILARITY, Side.LNCRNA, false))
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(
              (run, settings) ->
                  run.set(
                      SIMILARITY,
                      BiologySimilarity.compute(
                          run.get(NETWORK),
                          run.get(BIOLOGY).withCatalogueOf(run.get(NETWORK)),
                          settings,
                          run.progress())));

  public BiologySimilarityNodeFactory() {
    super(NODE);
  }
}
