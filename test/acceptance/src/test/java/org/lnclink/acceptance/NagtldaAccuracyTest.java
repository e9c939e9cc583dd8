package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.Learner;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.model.Knowledge;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.testing.CrossValidations;

/** NAGTLDA at its defaults on the fixed folds, as the mean of three seeds. */
@Tag("accuracy")
class NagtldaAccuracyTest {
  @ParameterizedTest
  @CsvSource({"d1, 0.9531", "d2, 0.953", "d3, 0.936"})
  void reachesItsAucAndRanksAllPairsNoWorseThanDegree(String name, double leastAuc) {
    BenchmarkSet set = BenchmarkSet.load(name);
    Knowledge knowledge = new Knowledge(null, set.diseaseSimilarity(), null);
    List<CrossValidation.Result> runs =
        LongStream.of(1, 2, 3)
            .mapToObj(seed -> Configuration.of().withSeed(seed))
            .map(
                configuration ->
                    Learner.of(Models.named("nagtlda"), set.network(), knowledge, configuration))
            .map(learner -> CrossValidations.run(set.network(), set.folds(), learner))
            .toList();
    for (Metric metric : Metric.HEADLINE) {
      System.out.printf(
          Locale.ROOT,
          "%s %s: nagtlda %.4f, degree %.4f%n",
          name,
          metric.column(),
          mean(runs, "nagtlda", metric),
          mean(runs, "degree", metric));
    }
    assertThat(mean(runs, "nagtlda", Metric.AUC)).isGreaterThanOrEqualTo(leastAuc);
    assertThat(mean(runs, "nagtlda", Metric.AUPR_ALL))
        .isGreaterThanOrEqualTo(mean(runs, "degree", Metric.AUPR_ALL));
  }

  private static double mean(List<CrossValidation.Result> runs, String model, Metric metric) {
    return runs.stream()
        .mapToDouble(run -> CrossValidations.mean(run, model, metric))
        .average()
        .orElseThrow();
  }
}
