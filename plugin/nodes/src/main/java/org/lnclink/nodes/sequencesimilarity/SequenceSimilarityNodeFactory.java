package org.lnclink.nodes.sequencesimilarity;

import org.lnclink.data.Network;
import org.lnclink.data.Side;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SequenceDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.similarity.SequenceSimilarity;

public final class SequenceSimilarityNodeFactory extends StageNodeFactory {
  private static final Input<Table> SEQUENCES =
      Input.table("Sequences", "Names and sequences, from FASTA Parser.");
  private static final Input<Network> NETWORK =
      Input.of(
              Network.class,
              "Network",
              "Limits the comparison to its lncRNAs. Its links are not read.")
          .optional();
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "lncRNA similarity", "How alike each two lncRNAs are.");

  public SequenceSimilarityNodeFactory() {
    super(
        StageNode.of(SequenceDialog::new, Role.MANIPULATOR)
            .describe(
                "Compares lncRNAs by the edit distance between their sequences.",
                """
                An lncRNA with no sequence stays in the network and is similar to itself alone. The
                node says how many there are.

                It sees no links, so it may stand before a cross-validation loop.
                """)
            .inputs(SEQUENCES, NETWORK)
            .outputs(SIMILARITY)
            .configure((wiring, settings) -> wiring.set(SIMILARITY, Side.LNCRNA, false))
            .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
            .execute(
                (run, settings) ->
                    run.set(
                        SIMILARITY,
                        SequenceSimilarity.compute(
                            run.get(SEQUENCES), run.optional(NETWORK), settings, run.progress()))));
  }
}
