package org.lnclink.evaluation.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where the negatives fall among the scores of the positives. That is all that AUC, average
 * precision and their curves depend on, so negatives are counted and never kept.
 */
public final class Ranking {
  /** The distinct scores of the positives, ascending. */
  private final double[] levels;

  private final int[] positives;

  /** At 2k the negatives between level k and the one below it, at 2k + 1 those on level k. */
  private final long[] negatives;

  private Ranking(double[] levels, int[] positives, long[] negatives) {
    this.levels = levels;
    this.positives = positives;
    this.negatives = negatives;
  }

  /** Higher scores should go with the positives. No score may be NaN. */
  public static Ranking of(double[] positives, double[] negatives) {
    double[] levels = Arrays.stream(positives).map(Ranking::level).sorted().distinct().toArray();
    Ranking ranking =
        new Ranking(levels, new int[0], new long[2 * levels.length + 1]).keeping(positives);
    ranking.add(negatives, negatives.length);
    return ranking;
  }

  /** Counts the first {@code count} scores as negatives. Several threads may add at once. */
  void add(double[] scores, int count) {
    int[] bins = bins(scores, count);
    synchronized (negatives) {
      for (int bin : bins) {
        negatives[bin]++;
      }
    }
  }

  /** The same negatives against these positives. */
  private Ranking keeping(double[] some) {
    int[] counts = new int[levels.length];
    for (int bin : bins(some, some.length)) {
      counts[bin / 2]++;
    }
    return new Ranking(levels, counts, negatives);
  }

  /**
   * The place of each score in {@link #negatives}. The binary searches advance together and without
   * branches, which is several times faster than one after another.
   */
  private int[] bins(double[] scores, int count) {
    double[] wanted = new double[count];
    Arrays.setAll(wanted, k -> level(scores[k]));
    int[] at = new int[count];
    for (int span = levels.length; span > 1; span -= span >>> 1) {
      int half = span >>> 1;
      for (int k = 0; k < count; k++) {
        long below = Double.doubleToRawLongBits(levels[at[k] + half - 1] - wanted[k]) >> 63;
        at[k] += half & (int) below;
      }
    }
    for (int k = 0; k < count && levels.length > 0; k++) {
      double level = levels[at[k]];
      at[k] = 2 * at[k] + (level < wanted[k] ? 2 : level == wanted[k] ? 1 : 0);
    }
    return at;
  }

  /** The score made finite, and with one kind of zero, so that differences have the right sign. */
  private static double level(double score) {
    return Double.isInfinite(score) ? Math.copySign(Double.MAX_VALUE, score) : score + 0.0;
  }

  private long positiveCount() {
    return Arrays.stream(positives).sum();
  }

  private long negativeCount() {
    return Arrays.stream(negatives).sum();
  }

  /** The chance that a positive outscores a negative, a tie counting half. NaN with one class. */
  public double auc() {
    double wins = 0;
    long below = 0;
    for (int k = 0; k < levels.length; k++) {
      below += negatives[2 * k];
      wins += positives[k] * (below + negatives[2 * k + 1] / 2.0);
      below += negatives[2 * k + 1];
    }
    return wins / ((double) positiveCount() * negativeCount());
  }

  /** Average precision, with tied scores taken as one step. NaN with one class. */
  public double averagePrecision() {
    double sum = 0;
    for (Step step : steps()) {
      sum += step.positives() * step.precision();
    }
    return negativeCount() == 0 ? Double.NaN : sum / positiveCount();
  }

  /** The true-positive rate at evenly spaced false-positive rates from 0 to 1. */
  public double[] roc(int intervals) {
    List<Step> steps = steps();
    double[] rates = new double[intervals + 1];
    long negativeCount = negativeCount();
    double positiveCount = positiveCount();
    int next = 0;
    for (int x = 0; x <= intervals; x++) {
      double allowed = (double) negativeCount * x / intervals;
      while (next < steps.size() && steps.get(next).falsePositives() <= allowed) {
        next++;
      }
      double found = next == 0 ? 0 : steps.get(next - 1).truePositives();
      if (next < steps.size() && steps.get(next).tied() > 0) {
        Step step = steps.get(next);
        double into = allowed - (step.falsePositives() - step.tied());
        found += step.positives() * Math.max(0, into) / step.tied();
      }
      rates[x] = found / positiveCount;
    }
    return rates;
  }

  /** The precision at which evenly spaced recalls from 0 to 1 are first reached. */
  public double[] precisionRecall(int intervals) {
    List<Step> steps = steps();
    double[] precisions = new double[intervals + 1];
    long positiveCount = positiveCount();
    int next = 0;
    for (int x = 0; x <= intervals; x++) {
      while (steps.get(next).truePositives() * intervals < positiveCount * x) {
        next++;
      }
      precisions[x] = steps.get(next).precision();
    }
    return precisions;
  }

  /** One level with positives on it, and the counts at or above it. */
  private record Step(int positives, long tied, long truePositives, long falsePositives) {
    double precision() {
      return (double) truePositives / (truePositives + falsePositives);
    }
  }

  private List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    long truePositives = 0;
    long falsePositives = 0;
    for (int k = levels.length - 1; k >= 0; k--) {
      truePositives += positives[k];
      falsePositives += negatives[2 * k + 2] + negatives[2 * k + 1];
      if (positives[k] > 0) {
        steps.add(new Step(positives[k], negatives[2 * k + 1], truePositives, falsePositives));
      }
    }
    return steps;
  }
}
