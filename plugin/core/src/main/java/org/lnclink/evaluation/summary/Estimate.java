package org.lnclink.evaluation.summary;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A mean over folds, with Nadeau and Bengio's corrected resampled t: folds share training data, so
 * the variance of their mean is s² (1/n + test size / training size), not s²/n. With one fold, all
 * but the mean are NaN.
 *
 * @param p two-sided, for a true mean of zero
 */
record Estimate(int folds, double mean, double sd, double low, double high, double t, double p) {

  static Estimate of(double[] values, double testToTraining, double confidence) {
    int count = values.length;
    double mean = StatUtils.mean(values);
    if (count < 2) {
      double none = Double.NaN;
      return new Estimate(count, mean, none, none, none, none, none);
    }
    double variance = StatUtils.variance(values);
    double error = Math.sqrt(variance * (1.0 / count + testToTraining));
    TDistribution student = new TDistribution(null, count - 1);
    double margin = error * student.inverseCumulativeProbability((1 + confidence) / 2);
    // The same difference in every fold leaves no spread to judge it by.
    double t = mean == 0 ? 0 : error == 0 ? Double.NaN : mean / error;
    double p = Double.isNaN(t) ? t : 2 * student.cumulativeProbability(-Math.abs(t));
    return new Estimate(count, mean, Math.sqrt(variance), mean - margin, mean + margin, t, p);
  }

  /** Holm's adjustment of a family of p-values. A NaN is no test, and stays. */
  static double[] holm(double[] p) {
    List<Integer> order =
        IntStream.range(0, p.length)
            .filter(k -> !Double.isNaN(p[k]))
            .boxed()
            .sorted(Comparator.comparingDouble(k -> p[k]))
            .toList();
    double[] adjusted = p.clone();
    double floor = 0;
    for (int rank = 0; rank < order.size(); rank++) {
      floor = Math.max(floor, Math.min(1, (order.size() - rank) * p[order.get(rank)]));
      adjusted[order.get(rank)] = floor;
    }
    return adjusted;
  }
}
