package org.lnclink.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.build;
import static org.lnclink.testing.Texts.links;
import static org.lnclink.testing.Texts.network;
import static org.lnclink.testing.Texts.rows;
import static org.lnclink.testing.Texts.table;
import static org.lnclink.testing.Texts.warnings;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.io.matrix.ToTable;
import org.lnclink.provenance.Source;
import org.lnclink.provenance.Step;
import org.lnclink.testing.Texts;

class AssociationNetworkTest {
  private static final String MIXED =
      """
      lncrna,disease,species,rna type,label
      Dancr,gout,Mus musculus,lncRNA,1
      Dancr,gout,Mus musculus,lncRNA,1
      DANCR,glioma,Homo sapiens,lincRNA,1
      circ1,glioma,Human,circRNA,1
      H19,glioma,Homo sapiens,lncRNA,0
      H19,N/A,Homo sapiens,lncRNA,1
      """;
  private static final String CITED =
      """
      lncrna,disease,pmid,year,method
      H19,gout,PMID: 11; 12,2010,qPCR
      H19,gout,13.0,2020,Microarray
      MEG3,gout,13,218,microarray
      XIST,gout,,2107,knockdown
      """;

  @Test
  void keepsHumanLncRnasBeforeCaseIsFoldedAndCountsTheRest() {
    AssociationNetwork.Result result = build(List.of(table(MIXED)));
    assertThat(links(result.network())).containsExactly("DANCR~glioma");
    assertThat(rows(result.dropped(), "reason", "detail", "rows"))
        .containsExactly(
            "no name~disease~1", "species~Mus musculus~2", "RNA type~circRNA~1", "label~0~1");
  }

  @Test
  void speciesAndTypeCanBeChosen() {
    assertThat(links(network(MIXED, "species=mouse"))).containsExactly("Dancr~gout");
    assertThat(links(network(MIXED, "rnaType=circRNA"))).containsExactly("circ1~glioma");
    assertThat(links(network(MIXED, "species=all", "rnaType=all", "labelColumn=none"))).hasSize(4);
    assertThatThrownBy(() -> network(MIXED, "species=rat"))
        .hasMessageContaining("human, mouse, all");
  }

  @Test
  void oneSpeciesIsKeptAloneButNotBesideAHumanTable() {
    String mouse = "lncrna,disease,species\nDancr,gout,mouse";
    assertThat(links(network(mouse))).containsExactly("Dancr~gout");
    assertThat(links(build(List.of(table(mouse), table(MIXED))).network()))
        .containsExactly("DANCR~glioma");
  }

  @Test
  void keepsEachPaperAndNoImpossibleYear() {
    Network network = network(CITED);
    assertThat(network.papers(0))
        .containsExactly(new Paper("11", 2010), new Paper("12", 2010), new Paper("13", 2020));
    assertThat(network.papers(1)).containsExactly(new Paper("13", 2020));
    assertThat(network.papers(2)).isEmpty();
    assertThat(warnings(network))
        .containsExactly("t.csv: impossible years are not used: 2107, 218.");
  }

  @Test
  void filtersByYearMethodAndPaper() {
    assertThat(network(CITED, "untilYear=2015").papers(0)).hasSize(2);
    assertThat(links(network(CITED, "untilYear=2015"))).containsExactly("H19~gout");
    assertThat(links(network(CITED, "fromYear=2015"))).containsExactly("H19~gout", "MEG3~gout");
    assertThat(links(network(CITED, "methods=knock, western"))).containsExactly("XIST~gout");
    assertThat(links(network(CITED, "withoutMethods=microarray")))
        .containsExactly("H19~gout", "XIST~gout");
    assertThat(links(network(CITED, "maxRowsPerPaper=1"))).containsExactly("H19~gout", "XIST~gout");
    assertThatThrownBy(() -> network(CITED, "fromYear=2021"))
        .hasMessage("t.csv: no links are left; rows dropped: 4 for year.");
    assertThatThrownBy(() -> network(MIXED, "untilYear=2015"))
        .hasMessageContaining("no row has a year");
  }

  @Test
  void pointsOutALargePaperAndNamesTurnedIntoDates() {
    String screen =
        IntStream.range(0, 30).mapToObj(k -> "L" + k + ",gout,77\n").collect(Collectors.joining());
    assertThat(warnings(network("lncrna,disease,pmid\n" + screen + "1-Mar,gout,5\n44441,gout,6\n")))
        .anyMatch(line -> line.contains("PubMed 77, supplies 30 of the 32 links"))
        .anyMatch(line -> line.contains("into dates: 1-Mar, 44441"));
  }

  @Test
  void tablesMergeAndSayWhereTheyCameFrom() {
    Source first = new Source("a.csv", "aa");
    Source second = new Source("b.csv", "bb");
    Network network =
        build(
                List.of(
                    table("lncrna,disease\nh19,GOUT\nMEG3,gout").readFrom(first),
                    table("x,gout,glioma\nXIST,0,0\nH19,1,1").readFrom(second)),
                "species=human")
            .network();
    assertThat(network.lncrnas().list()).containsExactly("H19", "XIST", "MEG3");
    assertThat(links(network)).containsExactly("H19~glioma", "H19~gout", "MEG3~gout");
    Step step = network.provenance().last();
    assertThat(step.sources()).containsExactly(first, second);
    assertThat(step.settings()).containsEntry("species", "human");
  }

  @Test
  void aNameTakesItsEarliestSpellingAndElseItsCommonest() {
    assertThat(links(network("lncrna,disease\nh19,Gout\nH19,gout\nH19,gout")))
        .containsExactly("H19~gout");
    assertThat(links(network("lncrna,disease,year\nH19,gout,2020\nH19,gout,2020\nh19,Gout,2001")))
        .containsExactly("h19~Gout");
  }

  @Test
  void aHiddenDiseaseKeepsItsNamesAndLosesItsLinks() {
    String text = "lncrna,disease\nH19,gout\nMEG3,glioma";
    Network network = network(text, "withoutLinksOf=Glioma");
    assertThat(links(network)).containsExactly("H19~gout");
    assertThat(network.lncrnas().size()).isEqualTo(2);
    assertThat(network.mayBeNegative(0, network.diseases().indexOf("glioma"))).isFalse();
    assertThatThrownBy(() -> network(text, "withoutLinksOf=flu"))
        .hasMessageContaining("no disease \"flu\"");
  }

  @Test
  void readsBackWhatToTableWrites() {
    Network network = network(CITED);
    Network again = Texts.network(ToTable.of(network));
    assertThat(again.links()).isEqualTo(network.links());
    assertThat(again.papers(0)).isEqualTo(network.papers(0));
  }
}
