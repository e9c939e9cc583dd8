package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.evaluation.CrossValidation;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.testing.CrossValidations;

/** Holds the evaluation to figures that were computed independently, in Python, on fixed folds. */
class BaselineFiguresTest {
  @ParameterizedTest
  @CsvSource({
    "d1, true, 0.926, 0.317, 0.523",
    "d1-specific, true, 0.923, 0.204, 0.492",
    "d2, true, 0.961, 0.254, 0.375",
    "d3, true, 0.938, 0.284, 0.210",
    // These two sets have no twins, which the calculation in Python does not know of.
    "d1, false, 0.9334, 0.3436, 0.536",
    "d1-specific, false, 0.9183, 0.2502, 0.519"
  })
  void degreeProduct(
      String name, boolean published, double auc, double allPairsAupr, double recall) {
    BenchmarkSet set = BenchmarkSet.load(name);
    CrossValidation.Result result =
        CrossValidations.run(
            set.network(), set.folds(), null, List.of(), "publishedProtocol=" + published);
    assertThat(CrossValidations.mean(result, "degree", Metric.AUC)).isCloseTo(auc, within(0.001));
    assertThat(CrossValidations.mean(result, "degree", Metric.AUPR_ALL))
        .isCloseTo(allPairsAupr, within(0.001));
    assertThat(CrossValidations.mean(result, "degree", Metric.RECALL_AT_10))
        .isCloseTo(recall, within(0.02));
  }
}
