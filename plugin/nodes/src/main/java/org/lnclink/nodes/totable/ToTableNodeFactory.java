package org.lnclink.nodes.totable;

import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.port.ValueSpec;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.NoSettings;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

public final class ToTableNodeFactory extends StageNodeFactory {
  private static final Input<Value> VALUE =
      Input.of(Value.class, "Value", "A Network, Ontology, Similarity or Embedding.");
  private static final Output<Table> TABLE =
      Output.of(Table.class, "Table", "The same content as rows.");

  public static final StageNode<?> NODE =
      StageNode.named("To Table", Role.MANIPULATOR)
          .describe(
              "Turns a Network, Ontology, Similarity or Embedding into a table.",
              """
              A Network becomes a list of pairs, an Ontology a list of terms, a Similarity a square
              matrix, and an Embedding one row for each name. Where the columns depend on the data, the nodes after this one see them once the
              input has been computed.
              """)
          .keywords("export", "convert", "matrix")
          .general()
          .inputs(VALUE)
          .outputs(TABLE)
          .configure(ToTableNodeFactory::configure)
          .execute((run, none) -> run.set(TABLE, table(run.get(VALUE))));

  public ToTableNodeFactory() {
    super(NODE);
  }

  private static void configure(PortSpecs wiring, NoSettings none) {
    ValueSpec spec =
        wiring.specs(VALUE).stream().findFirst().orElseThrow(ToTableNodeFactory::refusal);
    if (spec.is(Network.class)) {
      wiring.set(TABLE, ToTable.NETWORK_COLUMNS);
    } else if (spec.is(Ontology.class)) {
      wiring.set(TABLE, ToTable.ONTOLOGY_COLUMNS);
    } else if (!spec.is(Similarity.class) && !spec.is(Embedding.class)) {
      throw refusal();
    }
    Names names = spec.preview().names();
    if (names != null) {
      wiring.set(TABLE, ToTable.matrixColumns(spec.side(), names, Table.Type.NUMBER));
    }
    spec.preview().widths().values().stream()
        .max(Integer::compare)
        .ifPresent(width -> wiring.set(TABLE, ToTable.embeddingColumns(width)));
  }

  private static Table table(Value value) {
    if (value instanceof Network network) {
      return ToTable.of(network);
    } else if (value instanceof Ontology ontology) {
      return ToTable.of(ontology);
    } else if (value instanceof Similarity similarity) {
      return ToTable.of(similarity);
    }
    return ToTable.of((Embedding) value);
  }

  private static InputException refusal() {
    return new InputException(
        "Connect a Network, Ontology, Similarity or Embedding. For a Model's scores, use Predictor or Candidate Ranker.");
  }
}
