package org.lnclink.scenarios.examples;

import java.util.List;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Node.Output;

/** The example workflow from RNA-seq hits to a short list. */
public final class RnaSeqHits {
  /** The node for each of Example Biology's first outputs, and its label. */
  private static final List<List<String>> READERS =
      List.of(
          List.of("GeneCatalogue", "the lncRNAs to rank"),
          List.of("Profiles", "fold changes"),
          List.of("Profiles", "expression"),
          List.of("Partners", "partners"),
          List.of("GeneDiseases", "gene diseases"));

  private RnaSeqHits() {}

  /**
   * Chains the five tables of biology in steps that go down to the right, and returns their sum.
   */
  public static Output chain(Canvas canvas, Node tables, int column, int row) throws Exception {
    Output biology = null;
    for (int k = 0; k < READERS.size(); k++) {
      String label = READERS.get(k).get(1);
      Node reader =
          canvas.add(READERS.get(k).get(0), column + k, row + k, label, tables.out(k), biology);
      biology = (k == 0 ? reader : reader.set("name", label)).out();
    }
    return biology;
  }

  static void layout(Canvas canvas) throws Exception {
    int rows = 7;
    canvas.title(
        9,
        "From RNA-seq hits to a short list",
        "Ranks the hits of one experiment for one disease, those that no paper has studied too. Execute all nodes, and open Candidate Ranker's view and its last table.");
    canvas.step(
        0,
        5,
        rows,
        "Read",
        "The data is made up. For your own, replace the two example nodes with an Excel, CSV or Line Reader for each file. Each table of biology is optional, and the chain can be in any order.");
    canvas.step(
        6,
        8,
        rows,
        "Learn and rank",
        "Choose your disease in Candidate Ranker. Every row of the hits comes back as known, candidate or not recognised, with its rank.");
    Node data = canvas.add("ExampleData", 0, 0, "made up");
    Node tables = canvas.add("ExampleBiology", 0, 6, "made up");
    Output ontology = canvas.add("OntologyParser", 5, 0, "disease hierarchy", data.out(1)).out();
    Output biology = chain(canvas, tables, 1, 1);
    Output network =
        canvas.add("AssociationNetwork", 6, 1, "known links", data.out(), ontology, biology).out();
    Node ranker = canvas.add("LinkRanker", 7, 3, "the default model", network, null, biology);
    canvas
        .add("CandidateRanker", 8, 6, "ranks the hits", ranker.out())
        .wireLast(tables.out(5))
        .set("diseases", "made-up amber fever");
  }
}
