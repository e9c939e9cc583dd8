package org.lnclink.nodes.examplebiology;

import org.lnclink.data.Table;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.ExampleDialog;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.pipeline.ExampleBiology;

public final class ExampleBiologyNodeFactory extends StageNodeFactory {
  private static final Output<Table> GENES =
      Output.table("Genes", "For Gene Catalogue.", ExampleBiology.GENE_COLUMNS);
  private static final Output<Table> CHANGES =
      Output.of(Table.class, "Fold changes", "A column for each family of diseases, for Profiles.");
  private static final Output<Table> EXPRESSION =
      Output.table(
          "Expression",
          "A column for each tissue, for Profiles.",
          ExampleBiology.EXPRESSION_COLUMNS);
  private static final Output<Table> PARTNERS =
      Output.table("Partners", "For Partners.", ExampleBiology.PARTNER_COLUMNS);
  private static final Output<Table> GENE_DISEASES =
      Output.table("Gene diseases", "For Gene Diseases.", ExampleBiology.GENE_DISEASE_COLUMNS);
  private static final Output<Table> HITS =
      Output.table(
          "RNA-seq hits",
          "A DESeq2 result for made-up amber fever, for Candidate Ranker.",
          ExampleBiology.HIT_COLUMNS);

  public static final StageNode<?> NODE =
      StageNode.of(ExampleDialog::new, Role.SOURCE)
          .named("Example Biology")
          .describe(
              "Makes up genes, profiles, partners and RNA-seq hits for the study of Example Data.",
              """
              Give it the same settings as Example Data. Its catalogue has three times as many
              lncRNAs as that study links. For your own data, put a CSV Reader or a Line Reader in
              place of each table.
              """)
          .keywords("made-up", "demo", "RNA-seq")
          .outputs(GENES, CHANGES, EXPRESSION, PARTNERS, GENE_DISEASES, HITS)
          .configure(
              (wiring, settings) -> wiring.set(CHANGES, ExampleBiology.changeColumns(settings)))
          .execute(
              (run, settings) -> {
                ExampleBiology.MadeUp biology = ExampleBiology.generate(settings);
                run.set(GENES, biology.genes());
                run.set(CHANGES, biology.changes());
                run.set(EXPRESSION, biology.expression());
                run.set(PARTNERS, biology.partners());
                run.set(GENE_DISEASES, biology.geneDiseases());
                run.set(HITS, biology.hits());
              });

  public ExampleBiologyNodeFactory() {
    super(NODE);
  }
}
