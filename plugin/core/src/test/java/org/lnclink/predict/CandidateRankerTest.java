package org.lnclink.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.RankedFixtures.column;
import static org.lnclink.testing.RankedFixtures.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Table;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.rank.UsualRanks;
import org.lnclink.pipeline.Models;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;

class CandidateRankerTest {
  private static final Network NETWORK =
      Samples.links("A~DOID:2", "A~DOID:4", "B~DOID:3", "C~DOID:4", "D~other");
  private static final Model MODEL = model(NETWORK, (i, j) -> 10 - i);

  private static Candidates rank(Model model, List<Network> evidence, String... settings) {
    return CandidateRanker.rank(
        model,
        RankedFixtures.ONTOLOGY,
        evidence,
        Settings.of(CandidateSettings.class, settings),
        Progress.NONE);
  }

  private static Table rank(Model model, String... settings) {
    return rank(model, List.of(), settings).table();
  }

  private static Network evidence(String file, String pair, String termId, String... pubmedIds) {
    Network plain = Samples.links(pair);
    return new Network(
        plain.links(),
        List.of(termId),
        List.of(List.of(pubmedIds).stream().map(id -> new Paper(id, 2020)).toList()),
        plain.reserved(),
        Provenance.of("Test").source(new Source(file, "00")).build());
  }

  @ParameterizedTest
  @EnumSource(Side.class)
  void listsWhatAPlainSortWould(Side per) {
    Network network = Samples.random(90, 70, 0.1, 3);
    IntBinaryOperator rule = (i, j) -> new SplittableRandom(1000L * i + j).nextInt(12);
    Names others = network.names(per.other());
    for (int top : new int[] {0, 1, 7}) {
      List<String> expected = new ArrayList<>();
      for (int o = 0; o < network.names(per).size(); o++) {
        int owner = o;
        IntBinaryOperator score = per == Side.LNCRNA ? rule : (a, b) -> rule.applyAsInt(b, a);
        IntStream.range(0, others.size())
            .filter(c -> IntStream.of(network.cells().neighbours(per)[owner]).allMatch(n -> n != c))
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(c -> -score.applyAsInt(owner, c))
                    .thenComparing(others::get))
            .limit(top == 0 ? others.size() : top)
            .forEach(c -> expected.add(others.get(c)));
      }
      Table table = rank(model(network, rule), "top=" + top, "per=" + per);
      assertThat(column(table, per.other().column())).isEqualTo(expected);
    }
  }

  @Test
  void findsADiseaseByNameIdLabelOrSynonym() {
    for (String name :
        List.of("doid:4", "Stomach Cancer", " gastric cancer ;", "Cancers, Stomach")) {
      Table table = rank(MODEL, "diseases=" + name);
      assertThat(column(table, "disease")).containsExactly("DOID:4", "DOID:4");
      assertThat(column(table, "disease_label")).containsOnly("stomach cancer");
      assertThat(column(table, "lncrna")).containsExactly("B", "D");
    }
  }

  @Test
  void ranksANewTermIfTheModelCanAndSaysSo() {
    Candidates candidates =
        rank(RankedFixtures.extensible(NETWORK, (i, j) -> i), List.of(), "diseases=glioma;DOID:5");
    assertThat(column(candidates.table(), "lncrna")).containsExactly("D", "C", "B", "A");
    assertThat(candidates.provenance().last().warnings().get(0))
        .startsWith("No link is known for 1 disease (\"glioma\")");
    assertThatThrownBy(() -> rank(MODEL, "diseases=glioma"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("DOID:5 in the ontology but is not in the network");
  }

  @Test
  void suggestsButNeverGuesses() {
    assertThatThrownBy(() -> rank(MODEL, "diseases=lung cancr"))
        .hasMessage(
            "Nothing is known about the disease \"lung cancr\": it is in neither the network nor"
                + " the ontology. Did you mean \"lung cancer\"?");
  }

  @Test
  void refusesAMisspellingBeforeTraining() {
    CandidateSettings settings =
        Settings.of(CandidateSettings.class, "diseases=glioma;other;gliomma");
    assertThatThrownBy(
            () ->
                CandidateRanker.requireNames(
                    NETWORK.withVocabulary(Vocabulary.NONE.withOntology(RankedFixtures.ONTOLOGY)),
                    List.of(),
                    Models.DEFAULT,
                    settings))
        .hasMessageContaining("\"gliomma\"")
        .hasMessageEndingWith("Did you mean \"glioma\"?");
  }

  @Test
  void givesSupportingLinksAndKnownSubtypes() {
    Table table = rank(MODEL, "diseases=lung cancer", "leaveOutImplied=false");
    assertThat(column(table, "lncrna")).containsExactly("B", "C", "D");
    assertThat(column(table, "known_subtypes")).containsExactly("lung adenocarcinoma", "", "");
    assertThat(column(table, "supporting_diseases"))
        .containsExactly("lung adenocarcinoma (related)", "stomach cancer (1 shared)", "");
    assertThat(column(table, "supporting_lncrnas")).containsExactly("", "A (1 shared)", "");
    Table reverse = rank(MODEL, "per=lncrna", "lncrnas=C", "diseases=lung cancer");
    assertThat(column(reverse, "supporting_diseases")).containsExactly("stomach cancer (1 shared)");
    assertThat(column(reverse, "supporting_lncrnas")).containsExactly("A (1 shared)");
    assertThat(column(rank(MODEL, "diseases=lung cancer"), "lncrna")).containsExactly("C", "D");
  }

  @Test
  void tellsGenericCandidatesFromSpecificOnes() {
    List<String> rows = new ArrayList<>(Collections.nCopies(39, "00000"));
    rows.add("11111");
    Model model =
        model(
            Samples.matrix(rows.toArray(String[]::new)),
            (i, j) -> i == 31 && j == 0 ? 995 : 1000 - 10 * i);
    Table byScore = rank(model, "diseases=D0", "top=2");
    assertThat(column(byScore, "lncrna")).containsExactly("L0", "L31");
    assertThat(column(byScore, "generic")).containsExactly("yes", "no");
    assertThat(column(byScore, "usual_rank")).containsExactly("1", "32");
    assertThat(column(byScore, "specificity")).containsExactly("0", "4");
    assertThat(column(rank(model, "diseases=D0", "top=2", "order=specific"), "lncrna"))
        .containsExactly("L31", "L0");
  }

  @Test
  void rankRangeCoversTiesAndMembers() {
    Network network = Samples.matrix("0", "0", "0", "0", "1");
    Table tied = rank(model(network, (i, j) -> i == 0 ? 9 : 1), "top=2");
    assertThat(column(tied, "rank_best")).containsExactly("1", "2");
    assertThat(column(tied, "rank_worst")).containsExactly("1", "4");
    Table split = rank(model(network, (i, j) -> -i, (i, j) -> i == 1 ? 9 : -i), "top=3");
    assertThat(column(split, "rank_best")).containsExactly("1", "1", "3");
    assertThat(column(split, "rank_worst")).containsExactly("2", "2", "3");
  }

  @Test
  void oneDiseaseScoresOnlyTheSampleAndKeepsItsRows() {
    RankedFixtures.Given model =
        model(Samples.random(40, 200, 0.1, 1), (i, j) -> (i * 7 + j * i) % 31);
    Table one = rank(model, "diseases=D0");
    assertThat(model.asked().size()).isLessThanOrEqualTo(UsualRanks.SAMPLE + 1);
    Table all = rank(model);
    for (Table.Column column : one.columns()) {
      assertThat(column(all, column.name()).subList(0, 15)).isEqualTo(column(one, column.name()));
    }
  }

  @Test
  void marksEvidenceJoinedByTermOrName() {
    List<Network> evidence =
        List.of(
            evidence("one.tsv", "c~carcinoma of lung", "DOID:2", "100", "99"),
            evidence("two.tsv", "C~Lung Cancer", "", "100"),
            evidence("old.tsv", "A~lung cancer", "", "7"));
    Candidates candidates = rank(MODEL, evidence, "top=2", "leaveOutImplied=false");
    assertThat(column(candidates.table(), "confirmed_by").subList(0, 2))
        .containsExactly("", "one.tsv; two.tsv");
    assertThat(column(candidates.table(), "pubmed_ids").get(1)).isEqualTo("99; 100");
    Table confirmed = candidates.confirmed();
    assertThat(column(confirmed, "name")).containsExactly("(all)", "DOID:2");
    assertThat(column(confirmed, "share")).containsOnly("0.5");
    assertThat(column(confirmed, "share_by_chance")).containsOnly("0.33333334");
    assertThat(candidates.preview(2)).contains("DOID:2 lung cancer", "confirmed by one.tsv");
  }

  @Test
  void leavesOutPairsKnownFromASecondInput() {
    List<Network> second = List.of(evidence("one.tsv", "B~lung cancer", ""));
    Candidates novel = rank(MODEL, second, "diseases=DOID:2", "leaveOutConfirmed=true");
    assertThat(column(novel.table(), "rank")).containsExactly("1", "2");
    assertThat(column(novel.table(), "lncrna")).containsExactly("C", "D");
  }

  @Test
  void warnsOfEvidenceThatSharesNoNames() {
    assertThat(rank(MODEL, List.of(evidence("x.tsv", "Q~flu", ""))).provenance().last().warnings())
        .anyMatch(warning -> warning.startsWith("No link of x.tsv"));
  }

  @Test
  void stopsWhenCancelled() {
    Progress cancelled =
        new Progress() {
          @Override
          public void show(double fraction, String message) {}

          @Override
          public boolean cancelled() {
            return true;
          }
        };
    CandidateSettings settings = Settings.of(CandidateSettings.class);
    assertThatThrownBy(() -> CandidateRanker.rank(MODEL, null, List.of(), settings, cancelled))
        .isInstanceOf(CancellationException.class);
  }
}
