package org.lnclink.nodes.holdout;

import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.HoldOutDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.split.Fold;
import org.lnclink.split.HoldOut;

public final class HoldOutNodeFactory extends StageNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "All known links.");
  private static final Input<Table> ROWS =
      Input.table("Fold", "The rows of one fold, from Partitioner or your own table.");
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Needed only to drop implied links, where the network carries none.")
          .optional();
  private static final Output<Network> TRAINING =
      Output.of(Network.class, "Training network", "The network without the test links.");
  private static final Output<Fold> FOLD =
      Output.of(Fold.class, "Fold", "The test, for Evaluation.");

  public static final StageNode<?> NODE =
      StageNode.of(HoldOutDialog::new, Role.MANIPULATOR)
          .describe(
              "Hides one fold's test links from a network.",
              """
              Every node that reads links must take them from this node's training network: GIP and
              functional similarity, embeddings and learners. Evaluation refuses a model that has seen a hidden link.

                  A pair is tested only if both its names keep a training link, and no other spelling of it is one. Evaluation counts the pairs that are left out.
              """)
          .keywords("cross-validation", "fold", "train", "test")
          .general()
          .configure(
              (wiring, settings) -> {
                wiring.sees(TRAINING, Preview.Scope.FOLD);
                wiring.sees(FOLD, Preview.Scope.FOLD);
              })
          .inputs(NETWORK, ROWS, ONTOLOGY)
          .outputs(TRAINING, FOLD)
          .view("The training network.", node -> ValuePages.of(node.get(TRAINING)))
          .execute(
              (run, settings) -> {
                Fold fold =
                    HoldOut.apply(
                        run.get(NETWORK),
                        run.get(ROWS),
                        run.optional(ONTOLOGY),
                        settings,
                        run.progress());
                run.set(FOLD, fold);
                run.set(TRAINING, fold.training());
              });

  public HoldOutNodeFactory() {
    super(NODE);
  }
}
