package org.lnclink.nodes.genediseases;

import org.lnclink.data.Table;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.io.biology.GeneDiseaseReader;
import org.lnclink.io.biology.GeneDiseaseSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.GeneDiseaseDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class GeneDiseasesNodeFactory extends StageNodeFactory {
  private static final Input<Table> TABLE =
      Input.table("Pairs", "A coding gene or miRNA and one of its diseases in each row.")
          .withRowIds();

  public static final StageNode<?> NODE =
      StageNode.of(GeneDiseaseDialog::new, Role.MANIPULATOR)
          .describe(
              "Reads the diseases of coding genes and miRNAs.",
              """
              Takes tables such as DisGeNET's and HMDD's. They inform the ranking through an lncRNA's
              neighbours and partners. They never become links, and rows about lncRNAs are left out.
              """)
          .keywords("DisGeNET", "HMDD", "miRNA")
          .survey(
              survey -> survey.recognise(GeneDiseaseSettings.class, GeneDiseaseReader::recognised))
          .inputs(TABLE, BiologyChain.EARLIER)
          .outputs(BiologyChain.ALL)
          .view(BiologyChain.VIEW, BiologyChain::page)
          .execute(
              (run, settings) ->
                  BiologyChain.add(
                      run,
                      TABLE,
                      GeneDiseases.class,
                      "gene diseases",
                      table -> GeneDiseaseReader.read(table, settings, run.progress())));

  public GeneDiseasesNodeFactory() {
    super(NODE);
  }
}
