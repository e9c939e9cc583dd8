package org.lnclink.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.data.NameRules;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.names.Resolver;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.RankedFixtures;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Texts;
import org.openqa.selenium.Keys;

/** The pages' scripts and layout, in a real browser that is 600 pixels wide. */
class BrowserTest {
  private static final String NAMES = "#body .candidate b";
  private static final List<String> AWKWARD =
      List.of(
          "=SUM(A1)",
          "a,=cmd|x",
          "b;+1+cmd",
          "say \"hi\"",
          "@x",
          "</script><img src=x onerror=document.title='ran'>");

  private static Browser browser;
  private static Candidates candidates;
  private static String page;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    browser = new Browser(folder);
    List<String> links =
        new ArrayList<>(
            List.of(
                "H19~other",
                "H19-AS~other",
                "CDKN2B-AS1~other",
                "MALAT1~DOID:4",
                "MALAT1~other",
                "MALAT1~DOID:3",
                "PVT1~DOID:2"));
    AWKWARD.forEach(name -> links.add(name + "~other"));
    IntStream.range(0, 30).forEach(k -> links.add("LINC" + (100 + k) + "~other"));
    Table aliases =
        Table.builder(Table.Column.text("symbol"), Table.Column.text("alias"))
            .row("CDKN2B-AS1", "ANRIL")
            .build();
    Network network =
        Samples.links(links.toArray(String[]::new))
            .withVocabulary(
                Resolver.read(
                    RankedFixtures.ONTOLOGY, aliases, null, Settings.of(NameRules.class)));
    candidates =
        CandidateRanker.rank(
            RankedFixtures.model(network, (i, j) -> 100 - i),
            null,
            List.of(),
            Settings.of(CandidateSettings.class, "top=0"),
            Progress.NONE);
    page = CandidatePage.html(candidates);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  private static void search(String text) {
    browser.one("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, text);
  }

  @Test
  void searchesBySynonymAndAlias() throws IOException {
    browser.open(page);
    search("gastric cancer");
    assertThat(browser.one("#owner").getText()).isEqualTo("stomach cancer");
    assertThat(browser.texts("#body .owner span")).isNotEmpty().containsOnly("stomach cancer");
    search("gastric anril");
    assertThat(browser.texts(NAMES)).containsExactly("CDKN2B-AS1");
    assertThat(browser.texts("[data-list=likely] li b")).containsExactly("CDKN2B-AS1");
  }

  @Test
  void aGeneThatIsNoCandidateIsFoundAmongTheKnown() throws IOException {
    browser.open(page);
    browser.choose("#disease", "DOID:4");
    search("malat-1");
    assertThat(browser.texts(NAMES)).isEmpty();
    assertThat(browser.texts("#known h2, #known b"))
        .containsExactly("Already known for stomach cancer: 1", "MALAT1");
    browser.choose("#disease", "DOID:2");
    assertThat(browser.texts("#known li"))
        .containsExactly("MALAT1 as MALAT1 in lung adenocarcinoma");
  }

  @Test
  void choosesOneGeneExactly() throws IOException {
    browser.open(page);
    search("H19");
    assertThat(browser.texts(NAMES)).contains("H19", "H19-AS");
    browser.choose("#lncrna", "H19");
    assertThat(browser.texts(NAMES)).containsExactly("H19", "H19", "H19");
  }

  @Test
  void aNameAndItsReasonsFitTheWindowTogether() throws IOException {
    browser.open(page);
    assertThat((Long) browser.script("return innerWidth")).isLessThanOrEqualTo(600);
    assertThat(browser.texts("#body .reasons"))
        .anyMatch(text -> text.contains("Known for: other (1 shared)"));
    assertThat(
            browser.script(
                """
            return [...document.querySelectorAll('#body .name, #body .reasons, .lists li')]
              .filter(cell => cell.getBoundingClientRect().right > innerWidth).length
            """))
        .isEqualTo(0L);
  }

  @Test
  void backRestoresTheControlsAndTheRowsTogether() throws IOException {
    browser.open(page);
    browser.click("#head .candidate");
    browser.click("#next");
    for (int step = 0; step < 2; step++) {
      List<String> before = browser.texts("#owner, #count, " + NAMES);
      browser.open("<p>PubMed");
      browser.driver.navigate().back();
      assertThat(browser.texts("#owner, #count, " + NAMES)).isEqualTo(before);
      assertThat(browser.one("#count").getText()).startsWith(step == 0 ? "51–" : "1–10 of 10");
      assertThat(browser.one("#disease").getDomProperty("value"))
          .isEqualTo(step == 0 ? "" : "DOID:2");
      browser.choose("#disease", "DOID:2");
      search("linc11");
    }
  }

  @Test
  void aViewSavesTheBytesThatTheCommandLineWrites() throws Exception {
    browser.openAsView(page);
    browser.click("#save");
    assertThat(browser.saved("selected-candidates.tsv"))
        .contains("'=SUM(A1)", "\"a,=cmd|x\"")
        .isEqualTo(Texts.tsv(candidates.table()));
    browser.choose("#disease", "DOID:4");
    assertThat(browser.texts(NAMES)).containsAll(AWKWARD);
    browser.click("#save-lists");
    assertThat(browser.saved("selected-shortlist.tsv").lines().toList())
        .isEqualTo(
            Texts.tsv(candidates.shortlist())
                .lines()
                .filter(line -> line.matches("(disease|DOID:4)\t.*"))
                .toList());
  }

  @Test
  void aViewSavesAPlotAndCopiesTheMethods() throws Exception {
    Summary summary = PagesTest.summary("mine β");
    browser.openAsView(EvaluationPage.html(summary));
    assertThat(browser.script("return [...document.images].every(image => image.naturalWidth > 0)"))
        .isEqualTo(true);
    String file = browser.one("figure button").getDomAttribute("data-file");
    browser.click("figure button");
    assertThat(browser.saved(file)).isEqualTo(EvaluationPlots.means(summary).svg());
    browser.click("[data-copy]");
    assertThat(browser.pasted()).isEqualTo(MethodsText.of(summary));
  }

  @Test
  void pubMedIdsAreLinksInABrowserAndCanBeCopiedInAView() throws IOException {
    Network network =
        Texts.network("lncrna,disease,pubmed_id\nH19,a,31000000\nH19,a,25000000\nXIST,b,7654321");
    String html =
        CandidatePage.html(
            CandidateRanker.rank(
                DegreeProduct.of(network),
                null,
                List.of(),
                Settings.of(CandidateSettings.class, "diseases=a"),
                Progress.NONE));
    browser.open(html);
    assertThat(browser.texts("#known a")).containsExactly("31000000", "25000000");
    browser.openAsView(html);
    assertThat(browser.texts("a")).isEmpty();
    browser.click("#known .copy");
    assertThat(browser.pasted()).isEqualTo("31000000 25000000");
  }
}
