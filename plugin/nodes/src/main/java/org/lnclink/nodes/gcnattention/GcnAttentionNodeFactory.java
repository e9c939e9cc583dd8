package org.lnclink.nodes.gcnattention;

import org.lnclink.data.Embedding;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.GcnDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Plots;
import org.lnclink.runtime.InputException;

public final class GcnAttentionNodeFactory extends StageNodeFactory {
  private static final Input<Similarity> VIEWS =
      Input.of(
              Similarity.class,
              "Similarities",
              "The views of both sides, in any order. Add ports for more.")
          .repeated(0, 2);
  private static final Output<Embedding> EMBEDDING =
      Output.of(Embedding.class, "Embedding", "A vector for each lncRNA and disease.");
  private static final Output<Table> WEIGHTS =
      Output.table(
          "View weights",
          "The attention that each view was given.",
          GcnAttention.VIEW_WEIGHT_COLUMNS);
  private static final Output<Table> LOSS =
      Output.table("Loss curve", "The loss during training.", GcnAttention.LOSS_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(GcnDialog::new, Role.LEARNER)
          .describe(
              "Learns an embedding from several similarities with a graph convolutional network (GCN) and attention.",
              """
              It is the first half of MAGCNSE, the multi-view attention GCN and stacking ensemble. Each
              similarity is one view. Graph convolutions encode each view, attention weighs the
              results, and a convolution combines them so that the vectors reproduce the links.

              The paper's views are functional, sequence and GIP similarity for lncRNAs, and
              semantic and GIP similarity for diseases.
              """)
          .keywords("MAGCNSE", "embedding", "graph neural network", "GAT", "GraphSAGE")
          .configure(GcnAttentionNodeFactory::configure)
          .inputs(Input.NETWORK, VIEWS)
          .outputs(EMBEDDING, WEIGHTS, LOSS)
          .view(
              "The weight of each view, the loss curve, and a t-SNE map of the embedding.",
              node ->
                  ValuePages.of(
                      node.get(EMBEDDING),
                      Plots.viewWeights(node.get(WEIGHTS)),
                      Plots.loss(node.get(LOSS)),
                      Pages.map(node.get(EMBEDDING))))
          .execute(
              (run, settings) -> {
                GcnAttention.Result result =
                    GcnAttention.train(
                        run.get(Input.NETWORK), run.all(VIEWS), settings, run.progress());
                run.set(EMBEDDING, result.embedding());
                run.set(WEIGHTS, result.viewWeights());
                run.set(LOSS, result.lossCurve());
              });

  public GcnAttentionNodeFactory() {
    super(NODE);
  }

  private static void configure(PortSpecs wiring, GcnSettings settings) {
    if (!wiring.has(VIEWS)) {
      throw new InputException("Add a port, and connect at least one similarity.");
    }
    for (Side side : Side.values()) {
      if (wiring.specs(VIEWS).stream().noneMatch(view -> view.covers(side))) {
        wiring.doubt("No connected similarity compares " + side.noun() + "s.");
      }
    }
    wiring.made(EMBEDDING, settings.kind(), settings.embeddingWidth());
  }
}
