package org.lnclink.nodes.biologyembedding;

import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Side;
import org.lnclink.model.biology.BiologyEmbedding;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.BiologyEmbeddingDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class BiologyEmbeddingNodeFactory extends StageNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "The lncRNAs to describe. Its links are not read.");
  private static final Input<Biology> BIOLOGY =
      Input.of(Biology.class, "Biology", "A chain with Profiles or Partners in it.");
  private static final Output<Embedding> EMBEDDING =
      Output.of(Embedding.class, "Embedding", "A vector for each lncRNA.");

  public static final StageNode<?> NODE =
      StageNode.of(BiologyEmbeddingDialog::new, Role.MANIPULATOR)
          .describe(
              "Turns the profiles and partners of lncRNAs into vectors.",
              """
              For Stacking Ensemble, Pair Features or the structural input of Transformer Fusion. It
              covers only lncRNAs, so those nodes need an embedding of the diseases too.

              It sees no links, so it may stand before a cross-validation loop.
              """)
          .keywords("expression", "features", "PCA")
          .inputs(NETWORK, BIOLOGY)
          .outputs(EMBEDDING)
          .configure((wiring, settings) -> wiring.set(EMBEDDING, Side.LNCRNA, false))
          .view(
              "A t-SNE map of the vectors.",
              node -> ValuePages.of(node.get(EMBEDDING), Pages.map(node.get(EMBEDDING))))
          .execute(
              (run, settings) ->
                  run.set(
                      EMBEDDING,
                      BiologyEmbedding.compute(
                          run.get(NETWORK),
                          run.get(BIOLOGY).withCatalogueOf(run.get(NETWORK)),
                          settings,
                          run.progress())));

  public BiologyEmbeddingNodeFactory() {
    super(NODE);
  }
}
