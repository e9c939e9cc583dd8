package org.lnclink.nodes.partners;

import org.lnclink.data.Table;
import org.lnclink.data.biology.Partners;
import org.lnclink.io.biology.PartnerReader;
import org.lnclink.io.biology.PartnerSettings;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.PartnerDialog;
import org.lnclink.nodes.stage.BiologyChain;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;

public final class PartnersNodeFactory extends StageNodeFactory {
  private static final Input<Table> TABLE =
      Input.table("Pairs", "An lncRNA and one of its partners in each row.").withRowIds();

  public static final StageNode<?> NODE =
      StageNode.of(PartnerDialog::new, Role.MANIPULATOR)
          .describe(
              "Reads the miRNAs, proteins or co-expressed genes of lncRNAs.",
              """
              Takes pairs as starBase, NPInter or miRcode list them. With Gene Diseases in the chain,
              Link Ranker also learns from the partners' diseases. Use one node for each table.
              """)
          .keywords("miRNA", "starBase", "NPInter", "interactions")
          .general()
          .survey(survey -> survey.recognise(PartnerSettings.class, PartnerReader::recognised))
          .inputs(TABLE, BiologyChain.EARLIER)
          .outputs(BiologyChain.ALL)
          .view(BiologyChain.VIEW, BiologyChain::page)
          .execute(
              (run, settings) ->
                  BiologyChain.add(
                      run,
                      TABLE,
                      Partners.class,
                      "partners",
                      table -> PartnerReader.read(table, settings, run.progress())));

  public PartnersNodeFactory() {
    super(NODE);
  }
}
