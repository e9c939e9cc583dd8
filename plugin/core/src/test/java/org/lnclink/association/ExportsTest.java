package org.lnclink.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.links;
import static org.lnclink.testing.Texts.network;
import static org.lnclink.testing.Texts.rows;
import static org.lnclink.testing.Texts.table;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.RnaType;
import org.lnclink.data.Table;
import org.lnclink.runtime.InputException;
import org.lnclink.testing.Texts;

/** Made-up rows in the layouts of the field's databases, and rows that are no links. */
class ExportsTest {
  private static Network tabbed(String text, String... settings) {
    return network(text.replace('~', '\t'), settings);
  }

  @Test
  void lncTardGivesItsRegulatorsThatAreLncRnas() {
    String rows =
        "\nglioma~H19~MYC~Cancer~lncRNA~TF~20000001\ngout~MYC~MEG3~Other~TF~lncRNA~20000002\ngout~XIST~TP53~Cancer~lncRNA~PCG~20000003";
    assertThat(
            links(
                tabbed(
                    "DiseaseName~Regulator~Target~diseaseCategory~RegulatorType~TargetType~PubMedID"
                        + rows)))
        .containsExactly("H19~glioma", "XIST~gout");
    // Under other headers, its row with "Cancer" and "lncRNA" is still no header.
    assertThatThrownBy(() -> tabbed("Illness~Actor~Object~Group~Kind~Other kind~PubMedID" + rows))
        .hasMessageContaining("network.lncrnaColumn");
  }

  @Test
  void eachExportGivesItsRnaDiseaseAndPaper() {
    String[][] exports = {
      {
        "H19",
        "ID~LncRNA name~Species~Disease~Disease category~Mutation~Methods~PMID\nEL1~H19~Homo sapiens~glioma~Cancer~1~qPCR~20000001\nEL2~XIST~Homo sapiens~~~0~qPCR~20000002"
      },
      {
        "H19",
        "MNDR ID~ncRNA Symbol~ncRNA Category~Species~Disease~DO ID~References~Score\nMNDR-E-LNC-1~H19~lncRNA~Homo sapiens~glioma~~20000001~0.7\nMNDR-P-LNC-2~XIST~lncRNA~Homo sapiens~gout~~~0.2"
      },
      {
        "H19",
        "name~cancer type~regulated~pubmed id~TF~miRNA\nH19~glioma~up-regulated~20000001~0~1\nH19~glioma~up-regulated~20000001~1~0"
      },
      {
        "H19",
        "H19~glioma~Expression~It is up in this cancer.~chr11~1~9~-~Human~ASM~NR_1~20000001\nXist~gout~Locus~So is this.~chrX~1~9~+~Mouse~N/A~NR_2~20000002"
      },
      {
        "circA/hsa_circ_1",
        "circRNA Name~Gene Symbol~Disease Name~Experimental Techniques~Year~PMID\ncircA/hsa_circ_1~GENA~glioma~qPCR~43221~20000001"
      },
      {
        "circA",
        "circRNA_name~circAtlas_ID~Host_gene~Disease_Name~PMID~miRNA\ncircA~hsa-GENA_0001~GENA~glioma~20000001~miR-7"
      },
      {
        "hsa-mir-21",
        "1~hsa-mir-21~PTEN~glioma~20000001~It binds.\n2~hsa-mir-21~TP53~glioma~20000001~It binds."
      },
      {
        "hsa-mir-21", "code~PMID~miRNA~disease~description\ngenetics~20000001~hsa-mir-21~glioma~Up."
      },
      {"hsa-mir-21", "miRNA~Gene~Disease~Years~References\nhsa-mir-21~PTEN~glioma~2009~20000001"}
    };
    for (String[] export : exports) {
      Network network = tabbed(export[1]);
      assertThat(links(network)).as(export[1]).containsExactly(export[0] + "~glioma");
      assertThat(network.papers(0).get(0).pubmedId()).isEqualTo("20000001");
    }
    Network mir2disease =
        tabbed(
            "hsa-miR-9~glioma~up-regulated~microarray~2007~A cancer paper.\nhsa-let-7a~gout~normal~northern blot~2008~Another.");
    assertThat(links(mir2disease)).containsExactly("hsa-let-7a~gout", "hsa-miR-9~glioma");
    assertThat(mir2disease.papers(0).get(0).year()).isEqualTo(2008);
  }

  @Test
  void aDenialOrAPredictionIsNoLink() {
    String[][] columns = {
      {"is_link", "TRUE", "FALSE"},
      {"target", "1", "-1"},
      {"label", "link", "unknown"},
      {"Freq", "2", "0"},
      {"score", "1", "0"},
      {"Association(Y/N)", "Y", "N"},
      {"Result", "risk allele", "no association"},
      {"Evidence", "experimental", "Predicted"},
      {"Validated Method/Prediction Method", "prediction//qPCR", "Predicted by LDAP"},
      {"algorithm_score", "", "0.9"},
      {"label", "known", "predicted"}
    };
    for (String[] column : columns) {
      String text =
          String.format("lncRNA,disease,%s\nH19,glioma,%s\nXIST,gout,%s", (Object[]) column);
      assertThat(links(network(text))).as(text).containsExactly("H19~glioma");
    }
    String predicted = "lncRNA,disease,method\nH19,glioma,qPCR\nXIST,gout,RWRlncD";
    assertThat(rows(Texts.build(List.of(table(predicted))).dropped(), "reason", "rows"))
        .containsExactly("prediction~1");
    assertThat(links(network(predicted, "keepPredictions=true"))).hasSize(2);
  }

  @Test
  void anUnknownColumnThatCouldDecideIsAskedAbout() {
    String flags = "lncRNA,disease,PMID,replicated\nH19,glioma,20000001,1\nXIST,gout,20000002,0";
    assertThatThrownBy(() -> network(flags))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("network.labelColumn=replicated");
    assertThat(links(network(flags, "labelColumn=replicated"))).containsExactly("H19~glioma");
    assertThat(links(network(flags, "labelColumn=none"))).hasSize(2);
    assertThat(links(network(flags.replace("replicated", "upregulated")))).hasSize(2);
    for (String scored :
        List.of(
            "Disease,circRNA,Score\nglioma,circA,0.9\ngout,circB,0.2",
            "H19,glioma,0.9\nXIST,gout,0.2",
            "disease,rank,lncrna,pubmed_ids\nglioma,2,H19,\ngout,3,XIST,")) {
      assertThatThrownBy(() -> network(scored), scored)
          .hasMessageContaining("as a tool's predictions do");
      assertThat(links(network(scored, "labelColumn=none"))).hasSize(2);
    }
  }

  @Test
  void whatHoldsNoDiseasesIsRefused() {
    for (String text :
        List.of(
            "H19,glioma\nglioma,H19\nXIST,gout\ngout,XIST",
            "H19,hsa-mir-21\nXIST,hsa-mir-22",
            "1,glioma\n2,gout\n3,asthma",
            "circRNA,Function,Gene,PMID\ncircA,glioma,GENA,20000001",
            "ID,LncRNA name,Start site,Peptide,Exosome,F1\nEL1,H19,1000,1,1,\nEL2,XIST,4000,,1,1")) {
      assertThatThrownBy(() -> network(text), text)
          .isInstanceOf(InputException.class)
          .hasMessageContaining("network.diseaseColumn");
    }
  }

  @Test
  void aCellMayListDiseases() {
    String text = "lncRNA~disease\nH19~glioma; gout|asthma\nXIST~Leukemia, Myeloid, t(8;21)";
    assertThat(links(tabbed(text)))
        .containsExactly("H19~asthma", "H19~glioma", "H19~gout", "XIST~Leukemia, Myeloid, t(8;21)");
    assertThat(links(tabbed(text, "splitDiseases=false"))).hasSize(2);
  }

  @Test
  void aColumnOfBareDoidsGivesIds() {
    assertThat(
            network(
                    "miRNA,DOID,Disease\nhsa-mir-9,3070,glioma\nhsa-mir-9,50686,organ system cancer")
                .termIds())
        .containsExactly("DOID:3070", "DOID:0050686");
  }

  @Test
  void otherRnasStayOutOfLncRnasAndAreCalledWhatTheyAre() {
    Table lncrnas = table("name,cancer type\nH19,glioma\nMIR155HG,glioma");
    for (String mirnas :
        List.of(
            "mir,disease\nhsa-mir-21,gout\nbantam,gout",
            "x,gout,asthma\nhsa-mir-21,1,0\nhsa-let-7a,0,0",
            "hsa-mir-21,gout\nebv-mir-BART1,gout")) {
      assertThat(RnaType.of(network(mirnas))).isEqualTo(RnaType.MIRNA);
      Network merged = Texts.build(List.of(table(mirnas), lncrnas)).network();
      assertThat(merged.lncrnas().list()).containsExactly("H19", "MIR155HG");
      assertThat(merged.diseases().list()).containsExactly("glioma");
      assertThat(RnaType.of(merged)).isEqualTo(RnaType.LNCRNA);
      assertThat(RnaType.of(Texts.build(List.of(table(mirnas), lncrnas), "rnaType=all").network()))
          .isEqualTo(RnaType.RNA);
      assertThat(
              Texts.build(List.of(table(mirnas), lncrnas), "rnaType=miRNA")
                  .network()
                  .lncrnas()
                  .list())
          .contains("hsa-mir-21")
          .doesNotContain("H19");
    }
    assertThat(links(network("name,disease\nhsa-mir-21,gout\nhsa_circ_0000001,gout\nH19,gout")))
        .containsExactly("H19~gout");
    assertThat(RnaType.of(network("name,cancer type\ncircA,glioma\ncirc-B,glioma")).noun())
        .isEqualTo("circRNA");
  }
}
