package org.lnclink.nodes.genecatalogue;

import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.io.biology.CatalogueReader;
import org.lnclink.io.biology.CatalogueSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.CatalogueDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class GeneCatalogueNodeFactory extends StageNodeFactory {
  private static final Input<Table> TABLE =
      Input.table("Genes", "The lines of a GTF file, or a table from BioMart or HGNC.")
          .withRowIds();

  public static final StageNode<?> NODE =
      StageNode.of(CatalogueDialog::new, Role.MANIPULATOR)
          .describe(
              "Reads the genes of a genome, so that every lncRNA can be ranked.",
              """
              The catalogue gives the lncRNAs to rank, their ids and aliases, and the coding genes
              beside them. Connect a Line Reader for a GENCODE or Ensembl GTF, or a CSV Reader for a
              table.

              Chain it with Profiles, Partners and Gene Diseases in any order, and connect the last
              node to Link Ranker.
              """)
          .keywords("GTF", "GENCODE", "Ensembl", "HGNC", "BioMart", "genome")
          .survey(survey -> survey.recognise(CatalogueSettings.class, CatalogueReader::recognised))
          .inputs(TABLE, BiologyChain.EARLIER)
          .outputs(BiologyChain.ALL)
          .view(BiologyChain.VIEW, BiologyChain::page)
          .execute(
              (run, settings) ->
                  BiologyChain.add(
                      run,
                      TABLE,
                      GeneCatalogue.class,
                      "genes",
                      table -> CatalogueReader.read(table, settings, run.progress())));

  public GeneCatalogueNodeFactory() {
    super(NODE);
  }
}
