package org.lnclink.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Severity;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;

class PagesTest {
  private static final String MARKUP = "</script><img src=x>&amp;\"<!--";

  private static String candidates(Network network, String... settings) {
    return CandidatePage.html(
        CandidateRanker.rank(
            RankedFixtures.model(network, (i, j) -> i),
            null,
            List.of(),
            Settings.of(CandidateSettings.class, settings),
            Progress.NONE));
  }

  private static Network from(Network network, String file) {
    return Network.of(
        network.links(),
        Provenance.of("Reader")
            .source(new Source(file, "c0ffee", file.equals("example")))
            .fact("release", "2016-09-01")
            .warn("Mind " + file)
            .build());
  }

  static Summary summary(String name, String... settings) {
    Network network = Samples.grouped(30, 12, 3, 0.6, 0.1, 1);
    SplitSettings split = Settings.of(SplitSettings.class, "folds=2");
    Table folds = Partitioner.partition(network, split, Progress.NONE).table();
    Learner learner =
        CrossValidations.learner(
            name,
            (training, progress) ->
                RankedFixtures.model(training, (i, j) -> i % 3 == j % 3 ? 1 : 0));
    return CrossValidations.summary(
        CrossValidations.run(network, folds, null, List.of(learner), settings));
  }

  private static Document selfContained(String html) {
    Document page = Jsoup.parse(html);
    assertThat(page.select("link, iframe, script[src], img:not([src^=data:image/svg])")).isEmpty();
    assertThat(page.select("style").html()).doesNotContain("url(", "@import");
    return page;
  }

  @Test
  void namesStayText() {
    Network network = from(Samples.links(MARKUP + "~a", "b~" + MARKUP), MARKUP);
    Document page = selfContained(candidates(network));
    assertThat(page.select("script")).hasSize(3);
    assertThat(page.select("#data").html()).doesNotContain("<").contains("\\u003cimg src");
    assertThat(page.select("#plain td").eachText()).contains(MARKUP);
    assertThat(page.select(".notice").eachText()).contains("Mind " + MARKUP);
    assertThat(selfContained(ValuePages.of(network)).select("td").eachText()).contains(MARKUP);
  }

  @Test
  void givesProvenanceAndSaysWhatIsMadeUp() {
    Network network = Samples.matrix("10", "01");
    Document page = Jsoup.parse(candidates(from(network, "real.tsv"), "top=7"));
    assertThat(page.select("tr").eachText())
        .contains("real.tsv release 2016-09-01 Reader c0ffee", "top 7");
    assertThat(page.select(".alarm")).isEmpty();
    assertThat(Jsoup.parse(candidates(from(network, "made-up.tsv"))).select(".alarm")).isEmpty();
    assertThat(Jsoup.parse(candidates(from(network, "example"))).select(".alarm").text())
        .startsWith("Made-up example.");
  }

  @Test
  void aLongTableKeepsTheTopOfEveryList() {
    Document page = Jsoup.parse(candidates(Samples.random(300, 200, 0.02, 1), "top=0"));
    assertThat(page.select(".notice").text()).contains("holds 50,000 of the", "down to rank 250");
  }

  @Test
  void aPageWithoutCandidatesSaysWhy() {
    assertThat(candidates(Samples.matrix("1"))).contains("There are no candidates");
  }

  @Test
  void anEvaluationShowsTheDegreeProductAndRepeatsItsBytes() {
    String html = EvaluationPage.html(summary(MARKUP));
    Document page = selfContained(html);
    assertThat(page.select("table").get(0).select("td:first-child").eachText())
        .containsExactly(MARKUP, "degree");
    assertThat(page.select("img")).hasSize(6);
    assertThat(page.text()).doesNotContainIgnoringCase("leaky");
    assertThat(EvaluationPage.html(summary(MARKUP))).isEqualTo(html);
  }

  @Test
  void everyRowAndPlotOfThePublishedProtocolIsMarked() {
    Document page = Jsoup.parse(EvaluationPage.html(summary("mine", "publishedProtocol=true")));
    assertThat(page.select("img").eachAttr("alt"))
        .hasSize(6)
        .allMatch(alt -> alt.contains("LEAKY"));
    assertThat(page.select("tr:has(td:first-child:matches(^(mine|degree)))").eachText())
        .hasSizeGreaterThan(10)
        .allMatch(row -> row.contains("(leaky)"));
  }

  @Test
  void describesAnOntology() {
    assertThat(
            selfContained(ValuePages.of(RankedFixtures.ONTOLOGY)).select("tr, dl div").eachText())
        .contains("Terms 5", "Roots 1", "DOID:1 disease 4", "DOID:2 lung cancer 1");
  }

  @Test
  void theMostSeriousWarningsLeadAndAreNeverFolded() {
    Provenance early =
        Provenance.of("Reader").warn("early").warn(Severity.SERIOUS, "grave").build();
    Provenance late =
        Provenance.of("Ranker")
            .read(early)
            .warn(Severity.NOTE, "aside")
            .warn("late")
            .warn(Severity.SERIOUS, "graver")
            .warn(Severity.SERIOUS, "gravest")
            .build();
    Document page = Jsoup.parse(ValuePages.provenance("Page", Provenance.from(late.fields())));
    assertThat(page.select("main > .notice").eachText())
        .containsExactly("graver", "gravest", "grave");
    assertThat(page.select("main > details").get(0).select(".notice").eachText())
        .containsExactly("late", "early", "aside");
  }

  @Test
  void miRnasAreCalledWhatTheyAre() {
    Network network =
        Network.of(
            Samples.matrix("10", "01").links(),
            Provenance.of("Reader").fact("rna_type", "miRNA").build());
    for (String html : List.of(candidates(network), ValuePages.of(network))) {
      assertThat(Jsoup.parse(html).select("h1, h2, h3, p, th, dl, option").text())
          .contains("miRNAs")
          .doesNotContain("lncRNA");
    }
  }
}
