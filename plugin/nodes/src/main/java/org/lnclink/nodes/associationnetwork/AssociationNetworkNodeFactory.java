package org.lnclink.nodes.associationnetwork;

import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.NameHarmonizer;
import org.lnclink.association.Naming;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NetworkDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.stage.BiologyChain;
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
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Merges the names of one disease. The network carries it on, so later nodes need no second connection.")
          .optional();
  private static final Output<Table> NAMES =
      Output.table(
              "Names",
              "How each name was matched, with its links and probable twins.",
              NameHarmonizer.NAME_COLUMNS)
          .addedLater();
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
              keeps lncRNAs. A 0 in a label column is not a link. With an ontology and a gene catalogue it merges the names of one disease or gene. For an
              alias table or your own overrides, put Name Harmonizer before this node.
              """)
          .keywords("LncRNADisease", "Lnc2Cancer", "HMDD", "links", "miRNA", "circRNA")
          .survey(Surveys::associations)
          .configure((wiring, settings) -> wiring.sees(NETWORK, Preview.Scope.ALL))
          .inputs(ASSOCIATIONS, ONTOLOGY, Input.CATALOGUE)
          .outputs(NETWORK, DROPPED, NAMES)
          .view(
              "The size of the network, and how its links are spread.",
              node -> ValuePages.of(node.get(NETWORK)))
          .execute(
              (run, settings) -> {
                Naming naming =
                    Naming.of(run.optional(ONTOLOGY), null, null, NameRules.DEFAULT)
                        .withGenes(
                            BiologyChain.given(run, Input.CATALOGUE).catalogue().orElse(null));
                AssociationNetwork.Result result =
                    AssociationNetwork.build(
                        run.all(ASSOCIATIONS), naming, settings, run.progress());
                run.set(NETWORK, result.network());
                run.set(NAMES, result.names().table(run.progress().quiet()));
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
