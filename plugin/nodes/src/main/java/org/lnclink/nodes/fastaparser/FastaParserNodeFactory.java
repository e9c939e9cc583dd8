package org.lnclink.nodes.fastaparser;

import org.lnclink.data.Table;
import org.lnclink.io.sequence.FastaParser;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.FastaDialog;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.report.page.ValuePages;

public final class FastaParserNodeFactory extends StageNodeFactory {
  private static final Input<Table> LINES =
      Input.table("Lines", "The lines of a FASTA file, from a Line Reader.");
  private static final Output<Table> SEQUENCES =
      Output.table("Sequences", "One row for each transcript.", FastaParser.COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(FastaDialog::new, Role.MANIPULATOR)
          .describe(
              "Turns the lines of a FASTA file into a table of lncRNA sequences.",
              """
              Joins wrapped lines, and writes each sequence in upper case with T for U. An lncRNA
              with several transcripts gets several rows.
              """)
          .keywords("sequences", "GENCODE", "transcripts")
          .inputs(LINES)
          .outputs(SEQUENCES)
          .view("What was read.", node -> ValuePages.provenance("Sequences", node.provenance()))
          .execute(
              (run, settings) -> {
                FastaParser.Result result =
                    FastaParser.parse(run.get(LINES), settings, run.progress());
                run.set(SEQUENCES, result.table());
                run.madeBy(result.provenance());
              });

  public FastaParserNodeFactory() {
    super(NODE);
  }
}
