package org.lnclink.nodes.tabletosimilarity;

import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.SimilarityTableDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class TableToSimilarityNodeFactory extends StageNodeFactory {
  private static final Input<Table> MATRIX =
      Input.table(
              "Matrix",
              "A square matrix, with the names as headers and in the first column or the RowIDs.")
          .withRowIds();
  private static final Output<Similarity> SIMILARITY =
      Output.of(Similarity.class, "Similarity", "The same numbers, known by name.");

  public static final StageNode<?> NODE =
      StageNode.of(SimilarityTableDialog::new, Role.MANIPULATOR)
          .describe(
              "Takes a similarity matrix that was computed elsewhere.",
              """
              Rows and columns are joined by name, so their order does not matter. Missing and
              negative values are refused.

              Evaluation and the Link Ranker refuse a matrix in which they recognise a GIP, cosine
              or functional similarity of the links. They cannot rule out other leaks, so evaluations
              list the matrix as not checked.
              """)
          .keywords("import", "matrix")
          .inputs(MATRIX)
          .outputs(SIMILARITY)
          .configure((wiring, settings) -> wiring.set(SIMILARITY, settings.side(), false))
          .view(Pages.HEAT_MAP, node -> Pages.heatMap(node.get(SIMILARITY)))
          .execute(
              (run, settings) ->
                  run.set(
                      SIMILARITY,
                      TableToSimilarity.convert(run.get(MATRIX), settings, run.progress())));

  public TableToSimilarityNodeFactory() {
    super(NODE);
  }
}
