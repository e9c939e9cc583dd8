package org.lnclink.nodes.partitioner;

import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SplitDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;
import org.lnclink.split.Partitioner;

public final class PartitionerNodeFactory extends StageNodeFactory {
  private static final Input<Network> NETWORK =
      Input.of(Network.class, "Network", "All known links.");
  private static final Output<Table> FOLDS =
      Output.table(
          "Folds", "Each fold's test links and sampled unknown pairs.", Partitioner.COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(SplitDialog::new, Role.MANIPULATOR)
          .describe(
              "Splits a network into folds: by link, by disease, by lncRNA or by date.",
              """
              On a dated table the default is a split at several cut-offs in time, which tests what a model of the whole table does. Otherwise it is a split over pairs.

                  For cross-validation, connect Group Loop Start with "fold" as its only column, and then
              Hold Out. A split that has one fold can go straight to Hold Out.
              """)
          .keywords("cross-validation", "folds", "split", "time split")
          .general()
          .inputs(NETWORK)
          .outputs(FOLDS)
          .view(
              "How the network was split.",
              node -> ValuePages.provenance("Folds", node.provenance()))
          .execute(
              (run, settings) -> {
                Partitioner.Result result =
                    Partitioner.partition(run.get(NETWORK), settings, run.progress());
                run.set(FOLDS, result.table());
                run.madeBy(result.provenance());
              });

  public PartitionerNodeFactory() {
    super(NODE);
  }
}
