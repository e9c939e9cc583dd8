package org.lnclink.nodes.associationnetwork;

import org.lnclink.association.AssociationNetwork;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NetworkDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.nodes.stage.Surveys;
import org.lnclink.report.page.ValuePages;

public final class AssociationNetworkNodeFactory extends StageNodeFactory {
  private static final Input<Table> ASSOCIATIONS =
      Input.table(
              "Associations",
              "A database export, a list of pairs or a matrix. Add ports to merge several.")
          .withRowIds()
          .repeated(1, 1);
  private static final Output<Network> NETWORK =
      Output.of(Network.class, "Network", "The links, with the papers behind them.");
  private static final Output<Table> DROPPED =
      Output.table("Dropped", "What was left out, and why.", AssociationNetwork.DROPPED_COLUMNS);

  /** KNIME puts a warning on a node whose only table is empty, which here is the best outcome. */
  public static final StageNode<?> NODE =
      StageNode.of(NetworkDialog::new, Role.MANIPULATOR)
          .describe(
              "Builds the network of known lncRNA–disease links from tables.",
              """
              Takes database exports as they are downloaded, and matrices either way round. Columns
              are recognised by their headers, or can be chosen.

              Where a table mixes species it keeps human records, and where it mixes kinds of RNA it
              keeps lncRNAs. A 0 in a label column is not a link. To merge synonyms, put Name
              Harmonizer before this node.
              """)
          .keywords("LncRNADisease", "Lnc2Cancer", "HMDD", "links", "miRNA", "circRNA")
          .survey(Surveys::associations)
          .configure((wiring, settings) -> wiring.sees(NETWORK, Preview.Scope.ALL))
          .inputs(ASSOCIATIONS)
          .outputs(NETWORK, DROPPED)
          .view(
              "The size of the network, and how its links are spread.",
              node -> ValuePages.of(node.get(NETWORK)))
          .execute(
              (run, settings) -> {
                AssociationNetwork.Result result =
                    AssociationNetwork.build(run.all(ASSOCIATIONS), settings, run.progress());
                run.set(NETWORK, result.network());
                run.set(DROPPED, neverEmpty(result.dropped()));
              });

  public AssociationNetworkNodeFactory() {
    super(NODE);
  }

  private static Table neverEmpty(Table dropped) {
    return dropped.size() > 0
        ? dropped
        : Table.builder(dropped.columns())
            .row(null, "nothing was dropped", null, 0, null, null)
            .build();
  }
}
