package org.lnclink.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Contest;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.summary.Summary;
import org.lnclink.model.baseline.Baseline;
import org.lnclink.model.baseline.BaselineSettings;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Version;
import org.lnclink.report.plot.EvaluationPlots;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.settings.Settings;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Samples;

class EvaluationPageTest {
  private static Summary evaluated(String... settings) {
    Network network = Samples.grouped(40, 8, 2, 0.7, 0.2, 1);
    List<Ontology.Term> terms = new ArrayList<>(List.of(Ontology.Term.of("DOID:0", "D0")));
    IntStream.range(1, 8)
        .forEach(
            k ->
                terms.add(
                    k == 2
                        ? Ontology.Term.of("DOID:2", "D2", 0)
                        : Ontology.Term.of("DOID:" + k, "D" + k)));
    Table folds =
        Partitioner.partition(
                network, Settings.of(SplitSettings.class, "folds=3", "seed=7"), Progress.NONE)
            .table();
    Learner walk =
        CrossValidations.learner(
            "walk",
            (training, progress) ->
                Baseline.train(
                    training,
                    List.of(),
                    Settings.of(BaselineSettings.class, "method=random-walk", "restart=0.25"),
                    progress));
    Learner opaque =
        CrossValidations.learner(
            "opaque",
            (training, progress) ->
                new DegreeProduct(
                    training,
                    Provenance.of("Theirs")
                        .read(training)
                        .unchecked("the table \"mystery\"")
                        .build()));
    Contest contest =
        new Contest(
            List.of(walk, opaque),
            List.of(),
            new Ontology(terms, Samples.made()),
            null,
            Settings.of(HoldOutSettings.class),
            Settings.of(EvaluationSettings.class, settings));
    return CrossValidations.summary(
        CrossValidation.run(network, folds, null, contest, Progress.NONE));
  }

  private final Summary summary = evaluated();
  private final Document page = Jsoup.parse(EvaluationPage.html(summary));

  @Test
  void withAnOntologyTheFiguresWithoutImpliedLinksLead() {
    Rows.Row auc =
        Rows.of(summary.means())
            .where("model", "walk")
            .where("metric", "auc_specific")
            .list()
            .get(0);
    assertThat(page.select("table").get(0).select("td").get(1).text())
        .isEqualTo(
            Words.format(
                "%.3f %.3f to %.3f", auc.number("mean"), auc.number("low"), auc.number("high")));
    assertThat(page.select("main > div > table:contains(Difference) td:eq(1)").eachText())
        .isNotEmpty()
        .allMatch(metric -> metric.endsWith("without implied links"));
    assertThat(page.select("main > figure img, main > .figures img").eachAttr("alt"))
        .hasSize(6)
        .allMatch(alt -> alt.contains("without implied links"));
    assertThat(EvaluationPlots.roc(summary.curves()).title())
        .isEqualTo("ROC without implied links");
  }

  @Test
  void whatTheLeakCheckCannotFollowLeadsThePageAndMarksItsModel() {
    assertThat(page.select(".notice").get(0).text())
        .contains("cannot follow the table \"mystery\"");
    assertThat(page.select("table").get(0).select("td:first-child").eachText())
        .containsExactly("walk", "opaque not checked for leaks", "degree");
  }

  @Test
  void theMethodsSayWhatWasDone() {
    assertThat(MethodsText.of(summary))
        .isEqualTo(page.select("#methods").text())
        .contains(
            "LncLink " + Version.CURRENT,
            "held out in 3 folds",
            "The models were \"walk\", \"opaque\" and \"degree\".",
            "except in Baseline (method = random-walk, restart = 0.25) for \"walk\".",
            "could not be checked: the table \"mystery\".",
            "The main figures leave out",
            "95% confidence intervals");
    assertThat(MethodsText.of(evaluated("publishedProtocol=true")))
        .contains("overstate accuracy")
        .doesNotContain("training links alone");
  }
}
