package org.lnclink.nodes.nafs;

import org.lnclink.data.Embedding;
import org.lnclink.embedding.Nafs;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NafsDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class NafsNodeFactory extends StageNodeFactory {
  private static final Output<Embedding> GLOBAL =
      Output.of(
          Embedding.class,
          "Global embedding",
          "Smoothed over the links and both similarities together.");
  private static final Output<Embedding> LOCAL =
      Output.of(Embedding.class, "Local embedding", "Smoothed over each side's own similarity.");

  public static final StageNode<?> NODE =
      StageNode.of(NafsDialog::new, Role.MANIPULATOR)
          .describe(
              "Embeds lncRNAs and diseases by node-adaptive feature smoothing (NAFS).",
              """
              It is the first step of NAGTLDA, the node-adaptive graph transformer for lncRNA–disease
              associations. Each node's features are averaged with those of its
              neighbours over several hops, and each node weighs the hops for itself. Nothing is
              trained.
              """)
          .keywords("NAGTLDA", "embedding", "graph", "smoothing", "features")
          .configure(
              (wiring, settings) -> {
                wiring.made(GLOBAL, Nafs.GLOBAL);
                wiring.made(LOCAL, Nafs.LOCAL);
              })
          .inputs(Input.NETWORK, Input.LNCRNA_SIMILARITY, Input.DISEASE_SIMILARITY)
          .outputs(GLOBAL, LOCAL)
          .view(
              "t-SNE maps of both embeddings.",
              node ->
                  ValuePages.of(
                      node.get(GLOBAL), Pages.map(node.get(GLOBAL)), Pages.map(node.get(LOCAL))))
          .execute(
              (run, settings) -> {
                Nafs.Result result =
                    Nafs.embed(
                        run.get(Input.NETWORK),
                        run.get(Input.LNCRNA_SIMILARITY),
                        run.get(Input.DISEASE_SIMILARITY),
                        settings,
                        run.progress());
                run.set(GLOBAL, result.global());
                run.set(LOCAL, result.local());
              });

  public NafsNodeFactory() {
    super(NODE);
  }
}
