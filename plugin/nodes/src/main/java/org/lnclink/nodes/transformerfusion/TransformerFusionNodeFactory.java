package org.lnclink.nodes.transformerfusion;

import java.util.List;
import java.util.Map;
import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.embedding.Nafs;
import org.lnclink.embedding.Sdne;
import org.lnclink.model.transformer.TransformerFusion;
import org.lnclink.model.transformer.TransformerSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.TransformerDialog;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Plots;
import org.lnclink.runtime.Words;

public final class TransformerFusionNodeFactory extends StageNodeFactory {
  private static final Input<Embedding> GLOBAL =
      Input.of(Embedding.class, "Global embedding", "The first output of NAFS.")
          .covering(Side.LNCRNA, Side.DISEASE);
  private static final Input<Embedding> LOCAL =
      Input.of(
              Embedding.class,
              "Local embedding",
              "The second output of NAFS, or GCN-Attention's in its place.")
          .optional();
  private static final Input<Embedding> STRUCTURAL =
      Input.of(Embedding.class, "Structural embedding", "The output of SDNE.").optional();
  private static final Output<Embedding> FUSED =
      Output.of(Embedding.class, "Fused embedding", "The vectors that the decoder scores.");
  private static final Output<Table> LOSS =
      Output.table("Loss curve", "The loss during training.", TransformerFusion.LOSS_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(TransformerDialog::new, Role.LEARNER)
          .describe(
              "Trains a transformer on global, local and structural embeddings.",
              """
              It is the last step of NAGTLDA, the node-adaptive graph transformer for lncRNA–disease
              associations. Attention between all nodes encodes the global embedding. The local and structural
              embeddings are fused in, and a bilinear decoder scores each pair. Leave an optional
              input open to train without it.
              """)
          .keywords("NAGTLDA", "learner", "attention", "deep learning")
          .configure(TransformerFusionNodeFactory::configure)
          .inputs(Input.NETWORK, GLOBAL, LOCAL, STRUCTURAL)
          .outputs(Output.MODEL, FUSED, LOSS)
          .view(
              "The loss curve, and t-SNE maps of the fused embedding and of pairs.",
              node ->
                  ValuePages.of(
                      node.get(Output.MODEL),
                      Plots.loss(node.get(LOSS)),
                      Pages.map(node.get(FUSED)),
                      Pages.map(node.get(Input.NETWORK), List.of(node.get(FUSED)))))
          .execute(
              (run, settings) -> {
                TransformerFusion.Result result =
                    TransformerFusion.train(
                        run.get(Input.NETWORK),
                        run.get(GLOBAL),
                        run.optional(LOCAL),
                        run.optional(STRUCTURAL),
                        settings,
                        run.progress());
                run.set(Output.MODEL, result.model());
                run.set(FUSED, result.embedding());
                run.set(LOSS, result.lossCurve());
              });

  public TransformerFusionNodeFactory() {
    super(NODE);
  }

  private static void configure(PortSpecs wiring, TransformerSettings settings) {
    Map<String, Input<Embedding>> places =
        Map.of(Nafs.GLOBAL, GLOBAL, Nafs.LOCAL, LOCAL, Sdne.KIND, STRUCTURAL);
    for (Input<Embedding> input : List.of(GLOBAL, LOCAL, STRUCTURAL)) {
      for (ValueSpec spec : wiring.specs(input)) {
        Input<Embedding> place = places.getOrDefault(spec.preview().made(), input);
        if (!place.equals(input)) {
          wiring.warn(
              Words.format(
                  "The %s embedding is connected to \"%s\". NAGTLDA has it on \"%s\".",
                  spec.preview().made(), input.name(), place.name()));
        }
      }
    }
    wiring.made(FUSED, TransformerFusion.KIND, settings.width());
  }
}
