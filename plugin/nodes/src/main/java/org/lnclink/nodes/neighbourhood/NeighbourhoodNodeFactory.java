package org.lnclink.nodes.neighbourhood;

import java.util.List;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.NeighbourhoodDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.predict.Neighbourhood;
import org.lnclink.predict.NeighbourhoodSettings;

public final class NeighbourhoodNodeFactory extends StageNodeFactory {
  private static final Input<Table> PAIRS =
      Input.table(
          "Candidates",
          "Rows of Candidate Ranker, or any table with the columns lncrna and disease.");
  private static final Input<Ontology> ONTOLOGY =
      Input.of(Ontology.class, "Ontology", "Takes the place of the model's own.").optional();
  private static final List<Table.Column> DOCUMENT = List.of(Table.Column.text("graphml"));
  private static final Output<Table> NODES =
      Output.table("Nodes", "The lncRNAs, diseases and partners.", Neighbourhood.NODE_COLUMNS);
  private static final Output<Table> EDGES =
      Output.table(
          "Edges",
          "Candidates, known links with their papers, subtypes and partners.",
          Neighbourhood.EDGE_COLUMNS);
  private static final Output<Table> GRAPHML =
      Output.table("GraphML", "One cell with both as a GraphML document.", DOCUMENT);

  public static final StageNode<?> NODE =
      StageNode.of(NeighbourhoodDialog::new, Role.PREDICTOR)
          .describe(
              "Gives candidates and the known links around them as a graph, for Cytoscape.",
              """
              Around each pair stand the lncRNA's known diseases that are most like the disease, and
              the disease's known lncRNAs that are most like the lncRNA, with every known link among
              them.

              To save the GraphML, connect it to a Report Writer with a file name that ends in .graphml.
              """)
          .keywords("Cytoscape", "GraphML", "graph")
          .general()
          .configure(
              (wiring, settings) ->
                  wiring.requireColumns(
                      PAIRS, "Connect the Candidates of Candidate Ranker.", "lncrna", "disease"))
          .inputs(Input.MODEL, PAIRS, ONTOLOGY)
          .outputs(NODES, EDGES, GRAPHML)
          .execute(NeighbourhoodNodeFactory::draw);

  public NeighbourhoodNodeFactory() {
    super(NODE);
  }

  private static void draw(Run run, NeighbourhoodSettings settings) {
    Neighbourhood.Result result =
        Neighbourhood.of(
            run.get(Input.MODEL), run.optional(ONTOLOGY), run.get(PAIRS), settings, run.progress());
    run.set(NODES, result.graph().nodes());
    run.set(EDGES, result.graph().edges());
    run.set(GRAPHML, Table.builder(DOCUMENT).row(result.graph().graphMl()).build());
    run.madeBy(result.provenance());
  }
}
