package org.lnclink.nodes.profiles;

import org.lnclink.data.Table;
import org.lnclink.data.biology.Profiles;
import org.lnclink.io.biology.ProfileReader;
import org.lnclink.io.biology.ProfileSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.ProfileDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class ProfilesNodeFactory extends StageNodeFactory {
  private static final Input<Table> TABLE =
      Input.table(
              "Profiles",
              "A row for each gene and a column for each condition, or the lines of a GCT file.")
          .withRowIds();

  public static final StageNode<?> NODE =
      StageNode.of(ProfileDialog::new, Role.MANIPULATOR)
          .describe(
              "Reads expression or fold changes: any table of genes and conditions.",
              """
              Genes can go by symbol or by id. A column whose header names a disease, a TCGA study or
              a tissue serves that disease, its subtypes and its close relatives; you can tie others
              yourself. A result of DESeq2, edgeR or limma gives one column of fold changes.

              A missing value is not a zero. Use one node for each table.
              """)
          .keywords("expression", "GTEx", "TCGA", "DESeq2", "fold change")
          .general()
          .survey(survey -> survey.recognise(ProfileSettings.class, ProfileReader::recognised))
          .inputs(TABLE, BiologyChain.EARLIER)
          .outputs(BiologyChain.ALL)
          .view(BiologyChain.VIEW, BiologyChain::page)
          .execute(
              (run, settings) ->
                  BiologyChain.add(
                      run,
                      TABLE,
                      Profiles.class,
                      "profiles",
                      table -> ProfileReader.read(table, settings, run.progress())));

  public ProfilesNodeFactory() {
    super(NODE);
  }
}
