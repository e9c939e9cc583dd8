package org.lnclink.nodes.sequencesimilarity;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Side;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.names.Resolver;
import org.lnclink.names.Respelling;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SequenceDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.runtime.InputException;
import org.lnclink.similarity.SequenceSettings;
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
  private static final Input<Table> ALIASES =
      Input.table(
              "Aliases",
              "lncRNA symbols and their aliases, where the network and the sequences use different names.")
          .optional();
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "lncRNA similarity", "How alike each two lncRNAs are.");

  public static final StageNode<?> NODE =
      StageNode.of(SequenceDialog::new, Role.MANIPULATOR)
          .describe(
              "Compares lncRNAs by the edit distance between their sequences.",
              """
              An lncRNA with no sequence stays in the network and is similar to itself alone. The
              node says how many there are.

              It sees no links, so it may stand before a cross-validation loop.
              """)
          .keywords("FASTA", "edit distance")
          .inputs(SEQUENCES, NETWORK, ALIASES)
          .outputs(SIMILARITY)
          .configure(SequenceSimilarityNodeFactory::configure)
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(SequenceSimilarityNodeFactory::compare);

  public SequenceSimilarityNodeFactory() {
    super(NODE);
  }

  private static boolean parsersColumns(SequenceSettings settings) {
    return FastaParser.COLUMNS.stream()
        .limit(2)
        .map(Table.Column::name)
        .toList()
        .equals(List.of(settings.nameColumn(), settings.sequenceColumn()));
  }

  private static void configure(PortSpecs wiring, SequenceSettings settings) {
    if (wiring.has(ALIASES) && !(wiring.has(NETWORK) && parsersColumns(settings))) {
      throw new InputException(
          "To match names through aliases, connect the Network too, and name the columns \"lncrna\" and \"sequence\" as FASTA Parser does.");
    }
    wiring.requireColumns(
        SEQUENCES,
        "Put FASTA Parser before this node, or choose the columns in the dialog.",
        StringUtils.defaultIfBlank(settings.nameColumn(), "lncrna"),
        StringUtils.defaultIfBlank(settings.sequenceColumn(), "sequence"));
    wiring.set(SIMILARITY, Side.LNCRNA, false);
  }

  private static void compare(Run run, SequenceSettings settings) {
    Table sequences = run.get(SEQUENCES);
    Network network = run.optional(NETWORK);
    if (network != null && parsersColumns(settings)) {
      Vocabulary aliases = Resolver.read(null, run.optional(ALIASES), null, NameRules.DEFAULT);
      sequences =
          Respelling.sequences(
              sequences, network.withVocabulary(network.vocabulary().and(aliases)));
    }
    run.set(SIMILARITY, SequenceSimilarity.compute(sequences, network, settings, run.progress()));
  }
}
