package org.lnclink.association;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.Texts.links;
import static org.lnclink.testing.Texts.rows;
import static org.lnclink.testing.Texts.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.names.NameIndex;
import org.lnclink.names.Respelling;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.store.Store;
import org.lnclink.testing.Stored;
import org.lnclink.testing.Texts;

class NameMatchingTest {
  private static final Ontology ONTOLOGY =
      Texts.ontology(
          """
          data-version: r7
          [Term]
          id: DOID:1
          name: stomach cancer
          alt_id: DOID:11
          synonym: "gastric cancer" EXACT []
          synonym: "GC" EXACT []
          xref: MESH:D013274
          [Term]
          id: DOID:2
          name: Alzheimer's disease
          synonym: "Alzheimer dementia" EXACT []
          [Term]
          id: DOID:3
          name: gallbladder cancer
          synonym: "GC" EXACT []
          synonym: "belly cancer" RELATED []
          [Term]
          id: DOID:4
          name: non-small cell lung carcinoma
          [Term]
          id: DOID:5
          """);
  private static final Table ALIASES =
      table("symbol\talias\nCDKN2B-AS1\tANRIL|p15AS\nDANCR\tANCR\nMEG3\tX1\nH19\tX1\nH19\tMEG3\n");
  private static final NameSettings NAMES = Settings.of(NameSettings.class);
  private static final NetworkSettings NETWORK = Settings.of(NetworkSettings.class);
  private static final Naming NAMING = Naming.of(ONTOLOGY, ALIASES, null, NAMES.rules());

  private static AssociationNetwork.Result match(Naming matcher, String text) {
    return AssociationNetwork.build(List.of(table(text)), matcher, NETWORK, Progress.NONE);
  }

  private static Naming overriding(String text) {
    return Naming.of(ONTOLOGY, ALIASES, table(text), NAMES.rules());
  }

  private static Table harmonized(String text) {
    return NameHarmonizer.harmonize(table(text), NAMING, NAMES, Progress.NONE).table();
  }

  @Test
  void eachRuleMatchesAndNothingIsGuessed() {
    String[][] cases = {
      {"doid_1", "DOID:1~id~"},
      {"http://purl.obolibrary.org/obo/DOID_5", "DOID:5~id~"},
      {"DOID:11", "DOID:1~alternative id~"},
      {"Stomach Cancer", "DOID:1~label~"},
      {"gastric cancer", "DOID:1~synonym~"},
      {"D013274", "DOID:1~cross-reference~"},
      {"Alzheimer Diseases", "DOID:2~word form~"},
      {"Carcinoma, Non-Small-Cell Lung", "DOID:4~word form~"},
      {"Cancers, Gastric", "DOID:1~variant~"},
      {"Dementia, Alzheimer", "DOID:2~word form of a synonym~"},
      {"GC", "~ambiguous~DOID:1 stomach cancer | DOID:3 gallbladder cancer"},
      {"belly cancer", "~unmatched~"},
      {"small cell lung carcinoma", "~unmatched~DOID:4 non-small cell lung carcinoma"},
      {"DOID:99", "~unmatched~"},
    };
    for (String[] one : cases) {
      AssociationNetwork.Result matched = match(NAMING, "lncrna\tdisease\nH19\t" + one[0]);
      assertThat(rows(matched.names().table(Progress.NONE), "id", "how", "suggestions").get(1))
          .as(one[0])
          .isEqualTo(one[1]);
      assertThat(matched.network().diseases().list()).containsExactly(one[0]);
    }
  }

  @Test
  void aSymbolBeatsAnAliasAndAnAliasOfTwoGenesStaysApart() {
    Table names =
        match(NAMING, "lncrna,disease\nMEG3,a\nX1,a\nanril,a\nMEG-3,a\n2-Sep,a")
            .names()
            .table(Progress.NONE);
    assertThat(rows(names, "name", "id", "how", "suggestions"))
        .startsWith(
            "2-Sep~~turned into a date~",
            "anril~CDKN2B-AS1~alias~",
            "MEG-3~MEG3~spelling~",
            "MEG3~MEG3~symbol~",
            "X1~~ambiguous~MEG3 | H19");
  }

  @Test
  void synonymsMergeAfterTheSpeciesFilterAndTheNodesAgree() {
    String text =
        """
        lncrna,disease,species
        ANRIL,gastric cancer,human
        ANRIL,gastric cancer,human
        CDKN2B-AS1,stomach cancer,human
        Dancr,GC,mouse
        Dancr,GC,mouse
        ANCR,gout,human
        """;
    AssociationNetwork.Result matched = match(NAMING, text);
    assertThat(links(matched.network())).containsExactly("ANCR~gout", "CDKN2B-AS1~gastric cancer");
    assertThat(matched.network().termIds()).containsExactly("DOID:1", "");
    assertThat(rows(matched.names().table(Progress.NONE), "name", "same_as"))
        .contains("ANRIL~CDKN2B-AS1")
        .hasSize(6);
    for (Table between : List.of(harmonized(text), table(Texts.tsv(harmonized(text))))) {
      Network network = Texts.build(List.of(between)).network();
      assertThat(network.links()).isEqualTo(matched.network().links());
      assertThat(network.termIds()).isEqualTo(matched.network().termIds());
      assertThat(network.provenance().last().facts()).containsEntry("dropped_species", "2");
    }
    assertThat(Texts.build(List.of(harmonized(text))).network().provenance().last())
        .satisfies(step -> assertThat(step.facts()).containsEntry("ontology_release", "r7"))
        .satisfies(step -> assertThat(step.sources()).extracting(Source::name).contains("o.txt"));
  }

  @Test
  void aMatrixGetsIdsButKeepsItsRowsAndColumns() {
    String text = "x,gastric cancer,stomach cancer,gout\nANRIL,1,0,0\nCDKN2B-AS1,0,1,0\nH19,0,0,0";
    for (Network network :
        List.of(match(NAMING, text).network(), Texts.build(List.of(harmonized(text))).network())) {
      assertThat(network.links()).isEqualTo(Texts.network(text).links());
      assertThat(network.termIds()).containsExactly("DOID:1", "", "DOID:1");
    }
  }

  @Test
  void anIdBesideTheNameServesWhereTheNameDoesNot() {
    assertThat(
            match(NAMING, "lncrna,disease,DO ID\nH19,GC,DOID:3\nH19,x,DOID:99").network().termIds())
        .containsExactly("DOID:3", "");
  }

  @Test
  void overridesWin() {
    Naming matcher =
        overriding(
            "name,id\nGC,gallbladder cancer\ngastric cancer,\npodagra,gout\nX1,ANRIL\n1-Mar,MARCH1\ntpyo,x");
    Network network =
        match(
                matcher,
                "lncrna,disease\nX1,GC\np15AS,gastric cancer\nX1,stomach cancer\n1-Mar,podagra\nH19,podagra\nH19,gout")
            .network();
    assertThat(links(network))
        .containsExactly(
            "H19~gout", "MARCH1~gout", "X1~GC", "X1~gastric cancer", "X1~stomach cancer");
    assertThat(network.termIds()).containsExactly("", "DOID:3", "", "DOID:1");
    assertThat(Texts.warnings(network)).anyMatch(line -> line.contains("\"tpyo\""));
    assertThatThrownBy(() -> match(overriding("GC\tDOID:99"), "lncrna,disease\nH19,GC"))
        .hasMessageContaining("no live term");
    assertThatThrownBy(() -> overriding("name,id\na,b\nA,c")).hasMessageContaining("twice");
    assertThatThrownBy(() -> overriding("name,id\na,b\nb,a")).hasMessageContaining("lead back");
  }

  @Test
  void theTableOfNamesCanBeGivenBackAsOverrides() {
    String text = "lncrna,disease\nANRIL,gastric cancer\nCDKN2B-AS1,stomach cancer\nX1,gout";
    AssociationNetwork.Result first = match(NAMING, text);
    Network second =
        match(overriding(Texts.tsv(first.names().table(Progress.NONE))), text).network();
    assertThat(second.links()).isEqualTo(first.network().links());
    assertThat(second.termIds()).isEqualTo(first.network().termIds());
  }

  @Test
  void twoOntologiesInOneProcessShareNothing() {
    Ontology other = Texts.ontology("[Term]\nid: X:1\nname: gastric cancer");
    String text = "lncrna,disease\nH19,gastric cancer";
    assertThat(match(NAMING, text).network().termIds()).containsExactly("DOID:1");
    assertThat(match(Naming.of(other, null, null, NAMES.rules()), text).network().termIds())
        .containsExactly("X:1");
  }

  @Test
  void evidenceIsSpelledAsTheMainNetworkIs() {
    NetworkSettings early = Settings.of(NetworkSettings.class, "untilYear=2000");
    Table links =
        table(
            "lncrna,disease,species,year\np15AS,gastric cancer,human,1999\nH19,Crohn's disease,human,2000");
    Network main = AssociationNetwork.build(List.of(links), NAMING, early, Progress.NONE).network();
    String text =
        "lncrna,disease,pmid,species\nANRIL,stomach cancer,7,human\nh19,Crohn Disease,8,human\n"
            + "H19,gastric cancer,9,mouse\nXIST,DOID:2,10,human";
    for (Network evidence :
        List.of(
            EvidenceNetwork.read(table(text), main, Progress.NONE),
            EvidenceNetwork.read(harmonized(text), main, Progress.NONE))) {
      assertThat(links(evidence))
          .containsExactly("H19~Crohn's disease", "XIST~DOID:2", "p15AS~gastric cancer");
      assertThat(evidence.termIds()).containsExactly("", "DOID:2", "DOID:1");
      assertThat(evidence.papers(1).get(0).pubmedId()).isEqualTo("7");
      assertThat(evidence.provenance().last().sources())
          .extracting(Source::name)
          .containsExactly("t.csv");
    }
  }

  @Test
  void sequencesSimilaritiesAndQueriesGoThroughTheSameMatching() {
    Network main =
        match(NAMING, "lncrna,disease\nANRIL,gastric cancer\nH19,DOID:2\nH19,gout").network();
    assertThat(
            rows(
                Respelling.sequences(table("lncrna,sequence\nCDKN2B-AS1,AC\nXIST,GG"), main),
                "lncrna"))
        .containsExactly("ANRIL", "XIST");
    assertThat(
            rows(
                Respelling.pairs(table("disease,lncrna\nDOID:1,p15as"), main), "lncrna", "disease"))
        .containsExactly("ANRIL~gastric cancer");
    Similarity given =
        TableToSimilarity.convert(
            table(
                "x,DOID:1,flu,Alzheimer Disease\nDOID:1,1,0.2,0.5\nflu,0.2,1,0\nAlzheimer Disease,0.5,0,1"),
            Settings.of(SimilarityTableSettings.class),
            Progress.NONE);
    Similarity matched = Respelling.similarity(given, main);
    assertThat(matched.on(main.diseases()))
        .isDeepEqualTo(new float[][] {{1, 0.5f, 0}, {0.5f, 1, 0}, {0, 0, 1}});
    assertThat(matched.provenance().unchecked()).hasSize(1);
    Table queries = table("disease;n\nalzheimer's disease;1\nDOID:11;2\nGOUT;3\nGC;4");
    assertThat(rows(Respelling.pairs(queries, main), "disease"))
        .containsExactly("DOID:2", "gastric cancer", "gout", "GC");
  }

  @Test
  void aStoredNetworkUnderstandsItsNamesOnEitherRoute() throws IOException {
    String text = "lncrna,disease\nANRIL,gastric cancer\nH19,gout";
    for (Network made :
        List.of(match(NAMING, text).network(), Texts.build(List.of(harmonized(text))).network())) {
      Network stored = Store.read(new ByteArrayInputStream(Stored.bytes(made)), Network.class);
      assertThat(NameIndex.of(stored, Side.LNCRNA).find("p15AS")).containsExactly(0);
      assertThat(NameIndex.of(stored, Side.DISEASE).find("MESH:D013274")).containsExactly(0);
      assertThat(stored.vocabulary().put(new Fields(), ONTOLOGY).has("ontology")).isFalse();
    }
  }

  @Test
  void theTableOfNamesGivesLinksParentsAndTwins() {
    AssociationNetwork.Result result =
        match(
            NAMING,
            "lncrna,disease\nA,gastric cancer\nB,gastric cancer\nA,gastric carcinoma\nA,gout\nB,flu\nC,flu");
    assertThat(
            rows(result.names().table(Progress.NONE), "name", "links", "parent", "probable_twins"))
        .contains(
            "gastric cancer~2~~gastric carcinoma",
            "gastric carcinoma~1~DOID:1 stomach cancer~gastric cancer");
    assertThat(Texts.warnings(result.network()))
        .anyMatch(line -> line.contains("50% of the links: \"flu\" (2 links), \"gout\" (1 link)"));
  }

  @Test
  void aNameThatOnlyItsTableMatchedIsFoundLater() {
    Network network =
        match(
                NAMING,
                "lncrna,disease,DO ID\nA,belly trouble,DOID:1\nB,stomach cancer,\nC,stomach cancer,")
            .network();
    assertThat(network.diseases().list()).containsExactly("stomach cancer");
    assertThat(NameIndex.of(network, Side.DISEASE).find("Belly trouble")).containsExactly(0);
  }

  @Test
  void theHarmonizerKeepsOtherColumnsAndTheNetworkIgnoresThem() {
    Table table = harmonized("lncrna,disease,entry,Sample\nANRIL,gout;flu,7,=blood\nH19,gout,8,");
    assertThat(rows(table, "disease", "entry_input", "Sample"))
        .containsExactly("gout~7~=blood", "flu~7~=blood", "gout~8~");
    assertThat(links(Texts.build(List.of(table)).network())).hasSize(3);
  }

  @Test
  void aRawTableIsMatchedLikeAHarmonizedOneBesideIt() {
    List<Table> tables =
        List.of(
            table("lncrna,disease\nANRIL,gastric cancer"),
            harmonized("lncrna,disease\nCDKN2B-AS1,stomach cancer"));
    assertThat(links(Texts.build(tables).network())).hasSize(1);
  }
}
