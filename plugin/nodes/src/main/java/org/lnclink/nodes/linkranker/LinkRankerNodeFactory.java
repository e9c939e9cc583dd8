package org.lnclink.nodes.linkranker;

import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.model.ranker.LinkRanker;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.feature.Importance;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.RankerDialog;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.report.plot.Plots;
import org.lnclink.runtime.InputException;

public final class LinkRankerNodeFactory extends StageNodeFactory {
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Relates diseases to each other, and lets the model score those with no links. Unconnected, the network's own is used.")
          .optional();
  private static final Input<Similarity> SIMILARITIES =
      Input.of(
              Similarity.class,
              "Similarities",
              "Add a port for each similarity that has seen no links, such as that of sequences.")
          .repeated(0, 0);
  private static final Output<Table> IMPORTANCE =
      Output.table(
          "Feature importance", "How much the model relies on each feature.", Importance.COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(RankerDialog::new, Role.LEARNER)
          .describe(
              "Trains the default model, which needs nothing but the network.",
              """
              Start here. It hides some known links from itself, describes each pair by what the
              remaining links and the ontology say about it, and learns to find the hidden ones.

              With an ontology it also scores diseases that have no links, and with sequence
              similarity lncRNAs that have none. With biology it learns from each table too, and ranks every
              lncRNA of the gene catalogue.
              """)
          .keywords("learner", "train", "model", "link prediction", "gradient boosting")
          .inputs(Input.NETWORK, ONTOLOGY, SIMILARITIES, Input.BIOLOGY)
          .outputs(Output.MODEL, IMPORTANCE)
          .configure(LinkRankerNodeFactory::refuseLinks)
          .view(
              "The features that matter most.",
              node ->
                  ValuePages.of(
                      node.get(Output.MODEL),
                      Plots.featureImportance(node.get(IMPORTANCE)),
                      Plots.sourceImportance(node.get(IMPORTANCE))))
          .execute(
              (run, settings) -> {
                LinkRanker.Result result =
                    LinkRanker.train(
                        run.get(Input.NETWORK),
                        run.ontology(ONTOLOGY, run.get(Input.NETWORK)),
                        run.all(SIMILARITIES),
                        BiologyChain.given(run, Input.BIOLOGY)
                            .withCatalogueOf(run.get(Input.NETWORK)),
                        settings,
                        run.progress());
                run.set(Output.MODEL, result.model());
                run.set(IMPORTANCE, result.importance());
              });

  public LinkRankerNodeFactory() {
    super(NODE);
  }

  private static void refuseLinks(PortSpecs wiring, RankerSettings settings) {
    if (wiring.specs(SIMILARITIES).stream().anyMatch(ValueSpec::fromLinks)) {
      throw new InputException(
          "A connected similarity was computed from links, as GIP and functional similarity are. Disconnect it: the Link Ranker computes such features itself.");
    }
  }
}
