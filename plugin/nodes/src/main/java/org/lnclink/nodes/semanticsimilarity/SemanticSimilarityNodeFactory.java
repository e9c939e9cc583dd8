package org.lnclink.nodes.semanticsimilarity;

import java.util.Optional;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SemanticDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.SemanticSimilarity;

public final class SemanticSimilarityNodeFactory extends StageNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "The diseases to compare. Its links are not read.");
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "The disease hierarchy. Unconnected, the network's own is used.")
          .optional();
  private static final String NO_ONTOLOGY =
      "There is no ontology. Connect one here, or to Association Network.";
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "Disease similarity", "How alike each two diseases are.");

  public static final StageNode<?> NODE =
      StageNode.of(SemanticDialog::new, Role.MANIPULATOR)
          .describe(
              "Compares diseases by the ancestors that they share in an ontology.",
              """
              Wang's measure: each ancestor counts less with every step up from the disease. A
              disease that the ontology lacks is similar to itself alone.

              It sees no links, so it may stand before a cross-validation loop.
              """)
          .keywords("ontology", "Wang")
          .inputs(NETWORK, ONTOLOGY)
          .outputs(SIMILARITY)
          .configure(
              (wiring, settings) -> {
                if (!wiring.has(ONTOLOGY)
                    && wiring.inputs().network() != null
                    && wiring.inputs().ontology() == null) {
                  throw new InputException(NO_ONTOLOGY);
                }
                wiring.set(SIMILARITY, Side.DISEASE, false);
              })
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(
              (run, settings) ->
                  run.set(
                      SIMILARITY,
                      SemanticSimilarity.compute(
                          run.get(NETWORK),
                          Optional.ofNullable(run.ontology(ONTOLOGY, run.get(NETWORK)))
                              .orElseThrow(() -> new InputException(NO_ONTOLOGY)),
                          settings,
                          run.progress())));

  public SemanticSimilarityNodeFactory() {
    super(NODE);
  }
}
