package org.lnclink.nodes.similarityfusion;

import java.util.List;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.FusionDialog;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.FusionSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.similarity.SimilarityFusion;

public final class SimilarityFusionNodeFactory extends StageNodeFactory {
  private static final Input<Similarity> VIEWS =
      Input.of(
              Similarity.class,
              "Similarities",
              "Two or more, all of lncRNAs or all of diseases. Add ports for more.")
          .repeated(2, 2);
  private static final Output<Similarity> FUSED =
      Output.of(Similarity.class, "Fused similarity", "One similarity over all of their names.");

  public static final StageNode<?> NODE =
      StageNode.of(FusionDialog::new, Role.MANIPULATOR)
          .describe(
              "Combines several similarities of one side into one.",
              """
              NAGTLDA fills the gaps of the semantic or the functional similarity with GIP. For
              that rule, connect GIP to the last port.
              """)
          .keywords("NAGTLDA", "combine", "merge")
          .inputs(VIEWS)
          .outputs(FUSED)
          .configure(SimilarityFusionNodeFactory::configure)
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(FUSED)))
          .execute(
              (run, settings) ->
                  run.set(FUSED, SimilarityFusion.fuse(run.all(VIEWS), settings, run.progress())));

  public SimilarityFusionNodeFactory() {
    super(NODE);
  }

  private static void configure(PortSpecs wiring, FusionSettings settings) {
    List<ValueSpec> views = wiring.specs(VIEWS);
    Side side = views.get(0).side();
    for (int view = 1; view < views.size(); view++) {
      if (!views.get(view).covers(side)) {
        throw InputException.of(
            "Input 1 compares %ss, but input %d compares %ss. Fuse each side in a node of its own, and check which side GIP Similarity is set to.",
            side.noun(), view + 1, side.other().noun());
      }
    }
    settings.weightsOf(views.size());
    if (settings.rule() == FusionSettings.Rule.PAPER
        && views.subList(0, views.size() - 1).stream()
            .anyMatch(view -> view.preview().made().equals(GipSimilarity.VIEW))) {
      wiring.warn(
          "GIP is hardly ever zero, so it hides the inputs below it. Connect it to the last port, or choose another rule.");
    }
    wiring.set(FUSED, side, views.stream().anyMatch(ValueSpec::fromLinks));
  }
}
