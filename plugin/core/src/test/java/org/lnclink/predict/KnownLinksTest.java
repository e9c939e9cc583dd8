package org.lnclink.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.RankedFixtures.column;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Texts;

class KnownLinksTest {
  private static final Network NETWORK =
      Texts.network(
          """
      lncrna,disease,pmid
      MALAT1,stomach cancer,11
      H19,Gastric Carcinoma,12
      MEG3,cisplatin-resistant gastric cancer,13
      lncRNA-ATB,gastric neoplasms,14
      MALAT-1,gout,15
      ATB,gout,16
      XIST,gout,17
      GAS5,gastric ulcer,18
      UCA1,hepatocellular carcinoma,19
      XIST,liver cancer,20
      """);

  private static Candidates rank(List<Network> evidence, @Nullable String list, String... chosen) {
    CandidateSettings settings = Settings.of(CandidateSettings.class, chosen);
    return CandidateRanker.rank(
        RankedFixtures.model(NETWORK, (i, j) -> -i),
        null,
        evidence,
        list == null ? null : HitList.read(Texts.table(list), settings),
        settings,
        Progress.NONE);
  }

  private static Candidates rank(String... settings) {
    return rank(List.of(), null, settings);
  }

  @Test
  void leavesOutWhatIsKnownUnderAnotherNameSubtypeOrSpelling() {
    Candidates stomach = rank("diseases=stomach cancer");
    assertThat(column(stomach.table(), "lncrna")).containsExactly("GAS5", "UCA1", "XIST");
    assertThat(stomach.provenance().latest(CandidateRanker.LEFT_OUT)).contains(5);
    assertThat(column(rank("diseases=liver cancer").table(), "lncrna")).doesNotContain("UCA1");
    assertThat(column(rank("diseases=HCC").table(), "lncrna")).contains("XIST");
  }

  @Test
  void bothDirectionsOfferTheSamePairs() {
    assertThat(Texts.rows(rank("top=0", "per=lncrna").table(), "lncrna", "disease"))
        .containsExactlyInAnyOrderElementsOf(
            Texts.rows(rank("top=0").table(), "lncrna", "disease"));
  }

  @Test
  void listsEveryPairThatIsNoLinkOnRequest() {
    Table all = rank("top=0", "leaveOutImplied=false").table();
    assertThat(all.size())
        .isEqualTo(NETWORK.lncrnas().size() * NETWORK.diseases().size() - NETWORK.cells().size());
    assertThat(Texts.rows(all, "lncrna", "disease", "known_as"))
        .contains("ATB~stomach cancer~lncRNA-ATB in gastric neoplasms", "XIST~stomach cancer~");
  }

  @Test
  void evidenceOfASubtypeRemovesButDoesNotConfirm() {
    List<Network> evidence = List.of(Texts.network("lncrna,disease\nUCA-1,gastric adenocarcinoma"));
    assertThat(
            Texts.rows(
                rank(evidence, null, "diseases=stomach cancer").table(), "lncrna", "confirmed_by"))
        .contains("UCA1~");
    assertThat(
            column(
                rank(evidence, null, "diseases=stomach cancer", "leaveOutConfirmed=true").table(),
                "lncrna"))
        .containsExactly("GAS5", "XIST");
  }

  @Test
  void saysWhenItTakesAProbableTwin() {
    Candidates candidates = rank("diseases=Liver Neoplasms");
    assertThat(column(candidates.table(), "disease")).containsOnly("liver cancer");
    assertThat(candidates.provenance().last().warnings())
        .anyMatch(warning -> warning.contains("is taken for \"liver cancer\""));
  }

  @Test
  void refusesAllBadNamesAtOnce() {
    CandidateSettings settings =
        Settings.of(CandidateSettings.class, "diseases=gout;goutt;flu", "lncrnas=GAS-5;MALT1;NEW1");
    assertThatThrownBy(
            () -> CandidateRanker.requireNames(NETWORK, List.of("NEW-1"), Models.DEFAULT, settings))
        .hasMessageContainingAll("\"goutt\"", "\"flu\"", "\"MALT1\"", "\"MALAT1\"")
        .hasMessageNotContainingAny("NEW1", "GAS-5");
    assertThatThrownBy(
            () ->
                CandidateRanker.requireNames(
                    NETWORK, List.of("NEW-1"), Models.named("degree"), settings))
        .hasMessageContaining("NEW1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"\",\"log2FoldChange\",\"score\"\n\"XIST\",1e-3,NA\n\"H19\",2,a\n\"NOPE\",3,b\n\"GAS.5\",4,c",
        "log2FoldChange score\nXIST 1e-3 NA\nH19 2 a\nNOPE 3 b\nGAS.5 4 c",
        "\"\",gene_id,symbol,log2FoldChange,score\n1,E1,XIST,1e-3,NA\n2,E2,H19,2,a\n3,NOPE,,3,b\n4,E4,GAS.5,4,c",
        "log2FoldChange;transcript;score\n1e-3;XIST;NA\n2;H19;a\n3;NOPE;b\n4;GAS.5;c"
      })
  void theUsersListComesBackWithEachRowsStatus(String list) {
    Candidates candidates = rank(List.of(), list, "diseases=stomach cancer", "top=1");
    assertThat(
            Texts.rows(
                candidates.among(),
                "given_name",
                "log2FoldChange",
                "score_input",
                "status",
                "rank",
                "pubmed_ids"))
        .containsExactly(
            "XIST~1e-3~NA~candidate~2~",
            "H19~2~a~known~~12",
            "NOPE~3~b~not recognised~~",
            "GAS.5~4~c~candidate~1~");
    assertThat(column(candidates.table(), "lncrna")).containsExactly("GAS5");
  }

  @Test
  void aBareListKeepsItsFirstRowForEachDisease() {
    assertThat(
            Texts.rows(
                rank(List.of(), "NOPE\nXIST", "diseases=gout;HCC").among(), "gene", "status"))
        .containsExactly(
            "NOPE~not recognised", "XIST~known", "NOPE~not recognised", "XIST~candidate");
    assertThatThrownBy(() -> rank(List.of(), "gene\nNOPE")).hasMessageContaining("gene catalogue");
  }
}
