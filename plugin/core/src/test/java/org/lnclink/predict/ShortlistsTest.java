package org.lnclink.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.report.page.ShortlistText;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Texts;

class ShortlistsTest {
  private static final int LNCRNAS = 120;

  private static Candidates rank(Model model, String... settings) {
    return CandidateRanker.rank(
        model, null, List.of(), Settings.of(CandidateSettings.class, settings), Progress.NONE);
  }

  private static Rows list(Candidates candidates, String disease, ListKind kind) {
    return Rows.of(candidates.shortlist()).where("disease", disease).where("list", kind.key());
  }

  /**
   * Of 120 lncRNAs the first 100 are linked, all to the last of 20 diseases, and the last two to
   * the others.
   */
  private static Network partlyStudied() {
    Cells.Builder cells = Cells.builder(LNCRNAS, 20);
    IntStream.range(0, 100).forEach(i -> cells.add(i, 19));
    IntStream.range(0, 19).forEach(j -> cells.add(98 + j % 2, j));
    return Samples.network(cells.build());
  }

  @Test
  void eachListAnswersItsOwnQuestion() {
    Model model =
        RankedFixtures.model(partlyStudied(), (i, j) -> i == 70 && j == 0 ? 945 : 1000 - 10 * i);
    Candidates candidates = rank(model, "shortlist=3");
    assertThat(candidates.shortlist().columns().stream().map(Table.Column::name))
        .startsWith("disease", "list", "rank", "lncrna");
    assertThat(list(candidates, "D0", ListKind.LIKELY).distinct("lncrna"))
        .containsExactly("L0", "L1", "L2");
    assertThat(list(candidates, "D0", ListKind.SPECIFIC).distinct("lncrna")).containsExactly("L70");
    assertThat(list(candidates, "D0", ListKind.UNSTUDIED).distinct("lncrna"))
        .containsExactly("L100", "L101", "L102");
    assertThat(list(candidates, "D1", ListKind.SPECIFIC).list()).isEmpty();
    assertThat(list(candidates, "D19", ListKind.LIKELY).distinct("lncrna")).startsWith("L100");
    assertThat(rank(model, "shortlist=0").shortlist().size()).isZero();
  }

  @Test
  void namesThatTheModelCannotTellApartMakeNoUnstudiedList() {
    Candidates candidates = rank(DegreeProduct.of(partlyStudied()));
    assertThat(Rows.of(candidates.shortlist()).distinct("list")).containsExactly("likely");
    assertThat(ShortlistText.preview(candidates))
        .contains(
            "Unstudied. None: links cannot rank",
            "Not checked on earlier links: the links have too few");
  }

  /**
   * Early on, a and b have six lncRNAs each, and HUB has three other diseases. Later a gains HUB
   * and all of b's, and b gains all of a's.
   *
   * @param row makes a row of its names and whether it is early
   */
  private static Network dated(String header, BiFunction<String, Boolean, String> row) {
    StringJoiner text = new StringJoiner("\n").add(header);
    for (int k = 0; k < 6; k++) {
      text.add(row.apply("AA" + k + ",a", true)).add(row.apply("BB" + k + ",b", true));
      text.add(row.apply("AA" + k + ",b", false)).add(row.apply("BB" + k + ",a", false));
    }
    Stream.of("x", "y", "z").forEach(disease -> text.add(row.apply("HUB," + disease, true)));
    text.add(row.apply("HUB,a", false)).add(row.apply("ZZ,z", true));
    return Texts.network(text.toString());
  }

  @Test
  void theTrackRecordIsThatOfListsMadeFromTheEarlierLinks() {
    for (Network network :
        List.of(
            dated("lncrna,disease,year", (pair, early) -> pair + (early ? ",2015" : ",2019")),
            dated(
                "lncrna,disease,pubmed_id",
                (pair, early) ->
                    pair
                        + (!early
                            ? ",31000000"
                            : pair.startsWith("HUB") ? ",24000000" : ",25000000")))) {
      Candidates candidates = rank(DegreeProduct.of(network), "shortlist=2", "diseases=b");
      Rows.Row row = list(candidates, "b", ListKind.LIKELY).list().get(0);
      assertThat(row.text("earlier_until")).isIn("2015", "PubMed id 25000000");
      // Each list was HUB and one of the other's six, out of eight candidates. ZZ never came true.
      assertThat(
              Stream.of(
                      "earlier_listed",
                      "earlier_came_true",
                      "pooled_lists",
                      "pooled_listed",
                      "pooled_came_true")
                  .map(row::text))
          .containsExactly("2", "1", "2", "4", "3");
      assertThat(row.number("earlier_by_chance")).isEqualTo(2 * 6 / 8.0);
      assertThat(row.number("pooled_by_chance")).isEqualTo(2 * 6 / 8.0 + 2 * 7 / 8.0);
      assertThat(row.number("pooled_by_degree")).isCloseTo(1 + 2 * 6 / 7.0, within(1e-6));
      assertThat(ShortlistText.preview(candidates))
          .contains(
              "came true in 75% (3 of 4, for 2 diseases); by chance 81%",
              "For this disease: 1 of 2.");
    }
  }

  @Test
  void listsOfChosenNamesClaimNoTrackRecord() {
    Network network =
        dated("lncrna,disease,year", (pair, early) -> pair + (early ? ",2015" : ",2019"));
    Table shortlist = rank(DegreeProduct.of(network), "lncrnas=ZZ;HUB").shortlist();
    assertThat(RankedFixtures.column(shortlist, "earlier_until")).isNotEmpty().containsOnly("");
  }

  @Test
  void supportingLinksComeWithTheirLatestPapers() {
    Network network =
        Texts.network(
            "lncrna,disease,pubmed_id\nH19,a,9000000\nH19,a,31000000\nH19,a,25000000\nXIST,a,1234567\nXIST,b,7654321");
    assertThat(
            Texts.rows(
                rank(DegreeProduct.of(network), "diseases=b").table(), "supporting_pubmed_ids"))
        .containsExactly("31000000; 25000000");
  }
}
