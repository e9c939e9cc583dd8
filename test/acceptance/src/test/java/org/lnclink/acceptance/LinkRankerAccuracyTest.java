package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.io.ontology.OntologyParser;
import org.lnclink.io.ontology.OntologySettings;
import org.lnclink.io.table.TableFiles;
import org.lnclink.model.ranker.LinkRanker;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;
import org.lnclink.testing.CrossValidations;
import org.lnclink.testing.Shared;
import org.lnclink.testing.Texts;

/** The Link Ranker's accuracy on real data, with its defaults throughout. */
@Tag("accuracy")
class LinkRankerAccuracyTest {
  @ParameterizedTest
  @CsvSource({
    "d1, 0.997, 0.915, 0.945",
    "d1-specific, 0.939, 0.415, 0.60",
    "d2, 0.959, 0.293, 0.375",
    "d3, 0.945, 0.337, 0.278"
  })
  void hiddenLinks(String name, double auc, double allPairsAupr, double recall) {
    BenchmarkSet set = BenchmarkSet.load(name);
    CrossValidation.Result result = run(name, set.network(), set.folds(), ranker(set));
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUC)).isGreaterThanOrEqualTo(auc);
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(allPairsAupr);
    assertThat(CrossValidations.mean(result, "ranker", Metric.RECALL_AT_10))
        .isGreaterThanOrEqualTo(recall);
  }

  @ParameterizedTest
  @CsvSource({"d1, 0.88", "d2, 0.147", "d3, 0.193"})
  void unseenDiseases(String name, double allPairsAupr) {
    BenchmarkSet set = BenchmarkSet.load(name);
    CrossValidation.Result result =
        run(name + ", unseen diseases", set.network(), set.diseaseFolds(), ranker(set));
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(allPairsAupr);
  }

  @Test
  void linksReportedAfter2017() {
    Network network =
        Texts.network(TableFiles.read(Shared.file("data/exports/lnc2cancer-v3.xlsx")));
    SplitSettings split = Settings.of(SplitSettings.class, "split=time", "until=2017");
    Table folds = Partitioner.partition(network, split, Progress.NONE).table();
    CrossValidation.Result result = run("Lnc2Cancer", network, folds, ranker(null, List.of()));
    assertThat(CrossValidations.mean(result, "ranker", Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(0.26);
    // Level with the degree product's 0.239: the standard error of either is about 0.03.
    assertThat(CrossValidations.mean(result, "ranker", Metric.RECALL_AT_10))
        .isGreaterThanOrEqualTo(0.23);
  }

  private static Learner ranker(BenchmarkSet set) {
    if (!set.name().equals("d1")) {
      return ranker(null, List.of(set.diseaseSimilarity()));
    }
    Table lines = TableFiles.lines(Shared.file("data/ontologies/doid-2016-09-01.obo"));
    return ranker(
        OntologyParser.parse(lines, Settings.of(OntologySettings.class), Progress.NONE), List.of());
  }

  private static Learner ranker(@Nullable Ontology ontology, List<Similarity> similarities) {
    RankerSettings defaults = Settings.of(RankerSettings.class);
    return CrossValidations.learner(
        "ranker",
        (training, progress) ->
            LinkRanker.train(training, ontology, similarities, Biology.NONE, defaults, progress)
                .model());
  }

  private static CrossValidation.Result run(
      String what, Network network, Table folds, Learner ranker) {
    CrossValidation.Result result = CrossValidations.run(network, folds, ranker);
    for (String model : List.of("ranker", "degree")) {
      System.out.printf(
          Locale.ROOT,
          "%s, %s: AUC %.4f, all-pairs AUC %.4f, all-pairs AUPR %.4f, recall@10 %.4f%n",
          what,
          model,
          CrossValidations.mean(result, model, Metric.AUC),
          CrossValidations.mean(result, model, Metric.AUC_ALL),
          CrossValidations.mean(result, model, Metric.AUPR_ALL),
          CrossValidations.mean(result, model, Metric.RECALL_AT_10));
    }
    return result;
  }
}
