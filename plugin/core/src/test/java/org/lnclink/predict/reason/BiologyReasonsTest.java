package org.lnclink.predict.reason;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.io.biology.BiologyTables;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.pipeline.Configuration;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Texts;

class BiologyReasonsTest {
  private static final Network NETWORK =
      Samples.links(
          "KNOWNA~stomach cancer",
          "KNOWNB~stomach cancer",
          "KNOWNA~lung adenocarcinoma",
          "KNOWNA~glioma");

  private static final BiologyIndex BIOLOGY =
      BiologyIndex.of(
          new BiologyTables(
                  Texts.table(
                      """
              ensembl,symbol,biotype,chr,start,end,strand
              ENSG00000000001,NEW,lncRNA,1,100000,101000,+
              ENSG00000000002,NEXTDOOR,protein_coding,1,100500,102000,-
              ENSG00000000003,DRIVER,protein_coding,1,131000,140000,+
              ENSG00000000004,KNOWNA,lncRNA,2,1000,2000,+
              ENSG00000000005,KNOWNB,lncRNA,3,1000,2000,+
              ENSG00000000006,OTHER,lncRNA,4,1000,2000,+
              """),
                  List.of(
                      Texts.table(
                              "gene,stomach cancer,lung cancer,glioma\nNEW,2.3456,-1.5,\nOTHER,-3,2,1")
                          .named("changes"),
                      Texts.table("gene,Liver,Testis,Skin\nNEW,3,120.4,0\nOTHER,0,0,0")
                          .named("tissues")),
                  List.of(
                      Texts.table(
                          """
              gene,partner
              NEW,hsa-miR-1
              NEW,hsa-miR-2
              NEW,hsa-miR-3
              NEW,hsa-miR-4
              KNOWNA,hsa-miR-2
              KNOWNB,hsa-miR-2
              KNOWNA,hsa-miR-4
              KNOWNB,hsa-miR-4
              OTHER,hsa-miR-4
                          NEW,hsa-miR-5
                          KNOWNA,hsa-miR-5
                          KNOWNB,hsa-miR-5
              """)),
                  List.of(
                      Texts.table("gene,disease\nDRIVER,gastric cancer\nhsa-mir-3,stomach cancer")))
              .parse(Configuration.of(), Progress.NONE),
          NETWORK,
          RankedFixtures.ONTOLOGY);

  private static final int GENE = BIOLOGY.gene("NEW");

  private static BiologyReasons of(String disease) {
    return new BiologyReasons(BIOLOGY, NETWORK, NETWORK.diseases().indexOf(disease));
  }

  @Test
  void givesTheChangeInThisDiseaseAndNothingForAMissingOne() {
    assertThat(of("stomach cancer").change(GENE)).isEqualTo("up 2.35 in stomach cancer (changes)");
    assertThat(of("lung adenocarcinoma").change(GENE))
        .isEqualTo("down 1.5 in lung cancer (changes, a broader disease)");
    assertThat(of("glioma").change(GENE)).isEmpty();
  }

  @Test
  void givesTheTissuesThatExpressIt() {
    assertThat(of("glioma").tissue(GENE)).isEqualTo("highest in Testis 120 and Liver 3 (tissues)");
    assertThat(of("glioma").tissue(BIOLOGY.gene("OTHER"))).isEmpty();
  }

  @Test
  void givesTheNearestGeneAndAnyOfTheDisease() {
    assertThat(of("glioma").neighbour(GENE)).isEqualTo("NEXTDOOR (overlapping antisense)");
    assertThat(of("stomach cancer").neighbour(GENE))
        .isEqualTo("NEXTDOOR (overlapping antisense); DRIVER (30 kb away, a gene of this disease)");
  }

  @Test
  void leavesOutPartnersThatEveryoneOrNobodyShares() {
    assertThat(of("stomach cancer").partners(GENE))
        .isEqualTo(
            "hsa-miR-3 (a gene of this disease); hsa-miR-2 and 1 more (shared with 2 known)");
  }

  @Test
  void aGeneThatNoTableHasGetsNoReason() {
    BiologyReasons reasons = of("stomach cancer");
    int absent = BIOLOGY.gene("NOWHERE");
    assertThat(
            List.of(
                reasons.change(absent),
                reasons.tissue(absent),
                reasons.neighbour(absent),
                reasons.partners(absent)))
        .containsOnly("");
  }
}
