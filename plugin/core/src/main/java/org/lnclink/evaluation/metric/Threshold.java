package org.lnclink.evaluation.metric;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;
import org.lnclink.split.Sampling;
import org.lnclink.split.UnknownPairs;

/** The score from which a pair is called a link. No rule reads a test label. */
public record Threshold(Rule rule, double value) {
  /** How a threshold is chosen. */
  public enum Rule {
    TRAINING,
    EXPECTED_SHARE,
    FIXED
  }

  /**
   * What the training Network says about thresholds: a sample of the ranked pairs, and the share of
   * them to call links.
   *
   * <p>A model's scores of its own training links are of no use here, since most models recognise
   * them. The degree product can be made to forget a link exactly, so it sets the share: the one at
   * which its precision equals its sensitivity, at the ratio of negatives that will be scored.
   */
  public record Reference(Cells pairs, double share) {
    private static final int FEWEST_PAIRS = 5_000;
    private static final int MOST_PAIRS = 200_000;

    /** Pairs for each unit of the ratio, so that about this many lie above the threshold. */
    private static final int PAIRS_ABOVE = 100;

    public static Reference of(Fold fold, Exam exam, long seed, Progress progress) {
      Cells links = fold.training().cells();
      Side unseen = fold.split().unseen();
      int[][] forgotten = new int[links.size()][];
      Arrays.setAll(
          forgotten,
          k ->
              new int[] {
                unseen == Side.LNCRNA ? 0 : links.inRow(links.rowOf(k)).length - 1,
                unseen == Side.DISEASE ? 0 : links.inColumn(links.columnOf(k)).length - 1
              });
      double ratio = (double) exam.negativeCount() / exam.hidden().size();
      UnknownPairs unknown =
          new UnknownPairs(exam.excluded(), exam.ranked(), new SplittableRandom(seed));
      Cells pairs =
          fold.sampling() == Sampling.DEGREE_MATCHED && !exam.usesAllPairs()
              ? unknown.matched(exam.sampled().size(), links, forgotten, progress)
              : unknown.uniform(
                  (long) Math.min(MOST_PAIRS, Math.max(FEWEST_PAIRS, PAIRS_ABOVE * ratio)),
                  progress);
      double[] positives =
          Arrays.stream(forgotten)
              .mapToDouble(ends -> DegreeProduct.product(ends[0], ends[1]))
              .toArray();
      double[] negatives =
          new ModelScores(fold, DegreeProduct.of(fold.training())).of(pairs, progress);
      return new Reference(pairs, breakEven(positives, negatives, ratio));
    }

    /** The least false-positive rate f for which sensitivity + ratio × f reaches 1. */
    static double breakEven(double[] positives, double[] negatives, double ratio) {
      double[] sensitivity = Ranking.of(positives, negatives).roc(negatives.length);
      int allowed = 1;
      while (sensitivity[allowed] + ratio * allowed / negatives.length < 1) {
        allowed++;
      }
      return (double) allowed / negatives.length;
    }
  }

  /**
   * @param reference asked only under the rule that needs it
   */
  public static Threshold choose(
      Exam exam,
      PairScores scores,
      Supplier<Reference> reference,
      EvaluationSettings settings,
      Progress progress) {
    if (settings.threshold() == Rule.FIXED) {
      return new Threshold(Rule.FIXED, settings.fixedThreshold());
    } else if (settings.threshold() == Rule.TRAINING && scores.complete()) {
      Reference training = reference.get();
      return new Threshold(
          Rule.TRAINING, reachedBy(training.share(), scores.of(training.pairs(), progress)));
    }
    double share = (double) exam.hidden().size() / (exam.hidden().size() + exam.negativeCount());
    Stream<Cells> pairs =
        exam.usesAllPairs()
            ? Stream.of(reference.get().pairs())
            : Stream.of(exam.hidden(), exam.sampled());
    double[] unlabelled =
        pairs.flatMapToDouble(some -> Arrays.stream(scores.of(some, progress))).toArray();
    return new Threshold(Rule.EXPECTED_SHARE, reachedBy(share, unlabelled));
  }

  /** The threshold that this share of the scores reach, as nearly as ties allow. */
  static double reachedBy(double share, double[] scores) {
    double[] sorted = Arrays.stream(scores).filter(s -> !Double.isNaN(s)).sorted().toArray();
    long wanted = Math.max(1, Math.round(share * sorted.length));
    double level = sorted[(int) (sorted.length - wanted)];
    long above = Arrays.stream(sorted).filter(score -> score > level).count();
    long reaching = Arrays.stream(sorted).filter(score -> score >= level).count();
    return reaching - wanted <= wanted - above || above == 0
        ? level
        : sorted[(int) (sorted.length - above)];
  }
}
