package org.lnclink.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.evaluation.metric.AllPairs;
import org.lnclink.evaluation.metric.Confusion;
import org.lnclink.evaluation.metric.Metric;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.evaluation.metric.Ranking;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Exam;

/** The figures and curves of one set of scores on one exam. */
final class Measurement {
  private static final int CURVE_INTERVALS = 200;
  private static final int SHORT_LIST = 10;

  private final Exam exam;
  private final double[] hidden;
  private final double[] sampled;
  private final double threshold;
  private final int k;
  private final @Nullable AllPairs all;

  /** Where every pair has a score, each ranked disease must then be given to {@link #rank}. */
  Measurement(
      Network names,
      Exam exam,
      PairScores scores,
      double threshold,
      EvaluationSettings settings,
      Progress progress) {
    this.exam = exam;
    this.threshold = threshold;
    k = settings.k();
    hidden = scores.of(exam.hidden(), progress);
    sampled = scores.of(exam.sampled(), progress);
    all =
        scores.complete()
            ? new AllPairs(names, exam, hidden, threshold, Math.max(SHORT_LIST, k), settings.seed())
            : null;
  }

  void rank(int disease, double[] scores) {
    Objects.requireNonNull(all).rank(disease, scores);
  }

  private Ranking tested() {
    return all != null && exam.usesAllPairs() ? all.ranking() : Ranking.of(hidden, sampled);
  }

  /**
   * Puts the two areas on the tested pairs, the two on all pairs, and recall@10, under these five
   * metrics.
   */
  void putHeadline(List<Metric> metrics, Map<Metric, Double> figures) {
    Ranking tested = tested();
    figures.put(metrics.get(0), tested.auc());
    figures.put(metrics.get(1), tested.averagePrecision());
    if (all != null) {
      figures.put(metrics.get(2), all.ranking().auc());
      figures.put(metrics.get(3), all.ranking().averagePrecision());
      figures.put(metrics.get(4), all.recall(SHORT_LIST));
    }
  }

  void putOthers(Map<Metric, Double> figures) {
    long found = reaching(hidden);
    long wrong = all != null && exam.usesAllPairs() ? all.falsePositives() : reaching(sampled);
    Confusion counts =
        new Confusion(found, wrong, exam.negativeCount() - wrong, hidden.length - found);
    figures.put(Metric.ACCURACY, counts.accuracy());
    figures.put(Metric.SENSITIVITY, counts.sensitivity());
    figures.put(Metric.SPECIFICITY, counts.specificity());
    figures.put(Metric.PRECISION, counts.precision());
    figures.put(Metric.F1, counts.f1());
    figures.put(Metric.MCC, counts.mcc());
    if (all != null) {
      figures.put(Metric.RECALL_AT_K, all.recall(k));
      figures.put(Metric.MRR, all.meanReciprocalRank());
    }
  }

  private long reaching(double[] scores) {
    return Arrays.stream(scores).filter(score -> score >= threshold).count();
  }

  /**
   * @param key the cells that begin each row
   * @param suffix what follows "sampled" and "all" in the column "pairs"
   */
  void addCurves(Table.Builder curves, List<String> key, String suffix, String origin) {
    addCurves(curves, key, "sampled" + suffix, tested(), origin);
    if (all != null) {
      addCurves(curves, key, "all" + suffix, all.ranking(), origin);
    }
  }

  private static void addCurves(
      Table.Builder curves, List<String> key, String pairs, Ranking ranking, String origin) {
    for (String curve : List.of("roc", "precision-recall")) {
      double[] heights =
          curve.equals("roc")
              ? ranking.roc(CURVE_INTERVALS)
              : ranking.precisionRecall(CURVE_INTERVALS);
      for (int x = 0; x <= CURVE_INTERVALS; x++) {
        key.forEach(curves::cell);
        curves
            .cell(pairs)
            .cell(curve)
            .cell((double) x / CURVE_INTERVALS)
            .cell(heights[x])
            .cell(origin);
      }
    }
  }
}
