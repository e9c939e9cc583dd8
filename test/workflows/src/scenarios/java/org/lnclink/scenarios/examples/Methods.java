package org.lnclink.scenarios.examples;

import java.util.Objects;
import java.util.stream.Stream;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;

/** The papers' methods as nodes, for the examples and the components. */
final class Methods {
  /** The four similarities that need no sequences. */
  record Similarities(Output functional, Output lncrnaGip, Output semantic, Output diseaseGip) {}

  private Methods() {}

  static Output gip(Canvas canvas, int column, int row, String side, Output network)
      throws Exception {
    String label = side.equals("lncrna") ? "lncRNAs" : "diseases";
    return canvas.add("GipSimilarity", column, row, label, network).set("side", side).out();
  }

  /** Fills two columns. */
  static Similarities compare(Canvas canvas, int column, Output network) throws Exception {
    Output semantic = canvas.add("SemanticSimilarity", column, 2, "diseases", network).out();
    Node functional =
        canvas.add("FunctionalSimilarity", column + 1, 0, "lncRNAs", network, semantic);
    return new Similarities(
        functional.out(),
        gip(canvas, column + 1, 1, "lncrna", network),
        semantic,
        gip(canvas, column + 1, 3, "disease", network));
  }

  /** Fills three columns, and returns Transformer Fusion. */
  static Node transformer(Canvas canvas, int column, Output network, Similarities views)
      throws Exception {
    Output lncrnas =
        canvas
            .add("SimilarityFusion", column, 1, "lncRNAs", views.functional(), views.lncrnaGip())
            .out();
    Output diseases =
        canvas
            .add("SimilarityFusion", column, 2, "diseases", views.semantic(), views.diseaseGip())
            .out();
    Node nafs = canvas.add("Nafs", column + 1, 0, "global and local", network, lncrnas, diseases);
    Node sdne = canvas.add("Sdne", column + 1, 2, "structural", lncrnas, diseases);
    return canvas.add(
        "TransformerFusion",
        column + 2,
        1,
        "NAGTLDA",
        network,
        nafs.out(),
        nafs.out(1),
        sdne.out());
  }

  /** GCN-Attention over the paper's views. The sequence similarity may be null. */
  static Node gcn(
      Canvas canvas, int column, int row, Output network, Similarities views, Output sequence)
      throws Exception {
    Output[] inputs =
        Stream.of(
                network,
                views.functional(),
                sequence,
                views.lncrnaGip(),
                views.semantic(),
                views.diseaseGip())
            .filter(Objects::nonNull)
            .toArray(Output[]::new);
    return canvas.add(
        "GcnAttention", column, row, sequence == null ? "four views" : "five views", inputs);
  }

  /** Fills five columns and four rows, and returns Transformer Fusion. */
  static Node nagtlda(Canvas canvas, int column, Output network) throws Exception {
    canvas.step(
        column,
        column + 2,
        4,
        "Compare",
        "Diseases are compared by their ancestors, and lncRNAs by their diseases. GIP similarity fills the gaps on each side.");
    canvas.step(
        column + 3,
        column + 4,
        4,
        "Embed and learn",
        "The transformer fuses three embeddings. Disconnect the local or the structural one to train without it.");
    return transformer(canvas, column + 2, network, compare(canvas, column, network));
  }

  /** Fills four columns and five rows, and returns Stacking Ensemble. */
  static Node magcnse(Canvas canvas, int column, Output network, Output sequence) throws Exception {
    canvas.step(
        column,
        column + 1,
        5,
        "Compare",
        "Each similarity is one view of the lncRNAs or of the diseases.");
    canvas.step(
        column + 2,
        column + 3,
        5,
        "Embed and learn",
        "GCN-Attention's view shows the weight of each similarity, and the ensemble's shows each base learner.");
    Node gcn = gcn(canvas, column + 2, 2, network, compare(canvas, column, network), sequence);
    return canvas.add("StackingEnsemble", column + 3, 0, "MAGCNSE", network, gcn.out());
  }
}
