package org.lnclink.nodes.exampledata;

import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.ExampleDialog;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.pipeline.ExampleData;

public final class ExampleDataNodeFactory extends StageNodeFactory {
  private static final Output<Table> ASSOCIATIONS =
      Output.table(
          "Associations",
          "Links with their papers, for Association Network.",
          ExampleData.ASSOCIATION_COLUMNS);
  private static final Output<Table> ONTOLOGY =
      Output.table(
          "Ontology lines",
          "The lines of an OBO file, for Ontology Parser.",
          ExampleData.LINE_COLUMNS);
  private static final Output<Table> FASTA =
      Output.table(
          "FASTA lines", "The lines of a FASTA file, for FASTA Parser.", ExampleData.LINE_COLUMNS);
  private static final Output<Table> EVIDENCE =
      Output.table(
          "Evidence",
          "Further links, to check candidates against.",
          ExampleData.ASSOCIATION_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(ExampleDialog::new, Role.SOURCE)
          .describe(
              "Makes up a small study, to try the other nodes on.",
              """
              It has lncRNAs, diseases, links and sequences, in the form that KNIME's readers
              deliver real files. None of it is biology.

              For your own data, put an Excel Reader or CSV Reader in place of the associations
              and the evidence, and a Line Reader in place of each table of lines.
              """)
          .keywords("made-up", "demo", "sample")
          .general()
          .outputs(ASSOCIATIONS, ONTOLOGY, FASTA, EVIDENCE)
          .execute(
              (run, settings) -> {
                ExampleData.Tables study = ExampleData.generate(settings);
                run.set(ASSOCIATIONS, study.associations());
                run.set(ONTOLOGY, study.ontologyLines());
                run.set(FASTA, study.fastaLines());
                run.set(EVIDENCE, study.evidence());
              });

  public ExampleDataNodeFactory() {
    super(NODE);
  }
}
