package org.lnclink.nodes.tabletoembedding;

import org.lnclink.data.Embedding;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.matrix.EmbeddingTableSettings;
import org.lnclink.io.matrix.TableToEmbedding;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.EmbeddingTableDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class TableToEmbeddingNodeFactory extends StageNodeFactory {
  private static final Input<Table> VECTORS =
      Input.table("Vectors", "One row for each name, with a number in each further column.")
          .withRowIds();
  private static final Output<Embedding> EMBEDDING =
      Output.of(Embedding.class, "Embedding", "The same numbers, known by name.");

  public static final StageNode<?> NODE =
      StageNode.of(EmbeddingTableDialog::new, Role.MANIPULATOR)
          .describe(
              "Takes feature vectors that were computed elsewhere.",
              """
              Use it to give expression profiles or any other features to Stacking Ensemble or Pair
              Features.

              The leak check cannot tell which links such vectors have seen, so evaluations list
              them as not checked.
              """)
          .keywords("import", "features", "vectors")
          .inputs(VECTORS)
          .outputs(EMBEDDING)
          .configure(TableToEmbeddingNodeFactory::configure)
          .view(
              "A t-SNE map of the vectors.",
              node -> ValuePages.of(node.get(EMBEDDING), Pages.map(node.get(EMBEDDING))))
          .execute(
              (run, settings) ->
                  run.set(
                      EMBEDDING,
                      TableToEmbedding.convert(run.get(VECTORS), settings, run.progress())));

  public TableToEmbeddingNodeFactory() {
    super(NODE);
  }

  private static void configure(PortSpecs wiring, EmbeddingTableSettings settings) {
    if (wiring.columns(VECTORS).stream()
        .noneMatch(column -> Names.key(column.name()).equals("side"))) {
      wiring.set(EMBEDDING, settings.side(), false);
    }
  }
}
