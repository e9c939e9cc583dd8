package org.lnclink.nodes.ontologyparser;

import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.names.OntologyUnion;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.OntologyDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class OntologyParserNodeFactory extends StageNodeFactory {
  private static final Input<Table> LINES =
      Input.table("Lines", "The lines of an OBO or MeSH file, or a table of children and parents.");
  private static final Input<Ontology> EARLIER =
      Input.of(
              Ontology.class,
              "Earlier ontology",
              "Another Ontology Parser's output, to use both. Its ids and labels come first.")
          .optional();
  private static final Output<Ontology> ONTOLOGY =
      Output.of(Ontology.class, "Ontology", "The live terms and their hierarchy.");

  public static final StageNode<?> NODE =
      StageNode.of(OntologyDialog::new, Role.MANIPULATOR)
          .describe(
              "Reads a disease hierarchy: Open Biomedical Ontologies (OBO) format, Medical Subject Headings (MeSH), or children and parents.",
              """
              Connect a Line Reader for an OBO file, such as the Disease Ontology, or for a MeSH
              trees or descriptor file. Connect a CSV Reader or Excel Reader for a table of children and parents.

              The id of an obsolete or merged term leads to the term that replaced it. A hierarchy
              with a cycle is refused.
              """)
          .keywords("OBO", "MeSH", "Disease Ontology", "MONDO", "DOID", "hierarchy")
          .survey(
              survey ->
                  survey
                      .tables()
                      .forEach(table -> survey.recognise(OntologyParser.recognised(table))))
          .inputs(LINES, EARLIER)
          .outputs(ONTOLOGY)
          .view("The size and release of the ontology.", node -> ValuePages.of(node.get(ONTOLOGY)))
          .execute(
              (run, settings) -> {
                Ontology parsed = OntologyParser.parse(run.get(LINES), settings, run.progress());
                Ontology earlier = run.optional(EARLIER);
                run.set(
                    ONTOLOGY,
                    earlier == null ? parsed : OntologyUnion.of(earlier, parsed, run.progress()));
              });

  public OntologyParserNodeFactory() {
    super(NODE);
  }
}
