package org.lnclink.nodes.sdne;

import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.embedding.Sdne;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SdneDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Plots;

public final class SdneNodeFactory extends StageNodeFactory {
  private static final Output<Embedding> EMBEDDING =
      Output.of(Embedding.class, "Structural embedding", "A vector for each lncRNA and disease.");
  private static final Output<Table> LOSS =
      Output.table("Loss curve", "The loss during training.", Sdne.LOSS_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(SdneDialog::new, Role.LEARNER)
          .describe(
              "Embeds each side's similarity network by structural deep network embedding (SDNE).",
              """
              It trains a deep autoencoder, and gives NAGTLDA its structural input. Similar
              nodes get nearby vectors, and so do nodes with similar neighbours.
              """)
          .keywords("NAGTLDA", "embedding", "autoencoder")
          .configure((wiring, settings) -> wiring.made(EMBEDDING, Sdne.KIND, settings.width()))
          .inputs(Input.LNCRNA_SIMILARITY, Input.DISEASE_SIMILARITY)
          .outputs(EMBEDDING, LOSS)
          .view(
              "The loss curve, and a t-SNE map of the embedding.",
              node ->
                  ValuePages.of(
                      node.get(EMBEDDING),
                      Plots.loss(node.get(LOSS)),
                      Pages.map(node.get(EMBEDDING))))
          .execute(
              (run, settings) -> {
                Sdne.Result result =
                    Sdne.embed(
                        run.get(Input.LNCRNA_SIMILARITY),
                        run.get(Input.DISEASE_SIMILARITY),
                        settings,
                        run.progress());
                run.set(EMBEDDING, result.embedding());
                run.set(LOSS, result.lossCurve());
              });

  public SdneNodeFactory() {
    super(NODE);
  }
}
