package org.lnclink.math.trees;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Fits of which each tree takes a sample. A row is drawn with chance q = min(1, error / limit) and
 * counts 1 / q, so sums stay unbiased while the many rows that are already right cost little. Its
 * error is the chance that the trees give to the wrong label, which is the size of its gradient.
 *
 * <p>Each pass over the rows is a method of its own, so that Java compiles it early and small.
 */
final class SampledFits implements Fits {
  /** A row is drawn for sure if its error is so many times the mean. */
  static final double SURE = 3;

  /** Keeps odds, and the squares of errors, normal numbers. */
  private static final float GREATEST_ODDS = 1e15f;

  private static final int FRACTION_BITS = 23;

  /** Neighbouring rows add to different sums, so that additions do not wait for each other. */
  private static final int LANES = 4;

  /** A cell is the rows of one node that have one label. */
  private static final int CELLS = 2 * LeafFinder.MOST;

  private final NodeRows rows;
  private final LeafFinder finder;
  private final SplittableRandom random;
  private final byte[] labels;
  private final float[] wrongOdds;
  private final float[] errors;
  private final float[] chances;

  /** The sum of the errors, as it was one tree ago. */
  private double total;

  SampledFits(NodeRows rows, boolean[] labels, double firstOdds, SplittableRandom random) {
    this.rows = rows;
    this.random = random;
    finder = new LeafFinder(rows.table);
    this.labels = new byte[labels.length];
    wrongOdds = new float[labels.length];
    errors = new float[labels.length];
    chances = new float[labels.length];
    for (int row = 0; row < labels.length; row++) {
      this.labels[row] = (byte) (labels[row] ? 1 : 0);
      wrongOdds[row] = (float) (labels[row] ? 1 / firstOdds : firstOdds);
      total += wrongOdds[row] / (1 + wrongOdds[row]);
    }
  }

  @Override
  public Drawn draw() {
    float limit = (float) (SURE * total / errors.length);
    bound(wrongOdds);
    toErrors(wrongOdds, errors);
    toChances(errors, 1 / limit, chances);
    int size = sample(chances, random.nextInt(1 << FRACTION_BITS), rows.order);
    // No row's weighted gradient or hessian exceeds its error plus the limit.
    double most = sum(size) + (double) limit * size;
    Packing packing = Packing.fitting(size, most, most);
    pack(size, limit, packing);
    return new Drawn(size, packing);
  }

  private static void bound(float[] odds) {
    for (int row = 0; row < odds.length; row++) {
      odds[row] = Math.min(odds[row], GREATEST_ODDS) + 1 / GREATEST_ODDS;
    }
  }

  private static void toErrors(float[] odds, float[] errors) {
    for (int row = 0; row < odds.length; row++) {
      errors[row] = odds[row] / (1 + odds[row]);
    }
  }

  /** Writes 1 + q, whose bits hold q in fixed point. */
  private static void toChances(float[] errors, float perError, float[] chances) {
    for (int row = 0; row < errors.length; row++) {
      chances[row] = 1 + Math.min(1, errors[row] * perError);
    }
  }

  /** Takes each row at which the running sum of chances passes a whole number. */
  private static int sample(float[] chances, long start, int[] order) {
    long sum = start;
    for (int row = 0; row < chances.length; row++) {
      order[(int) (sum >>> FRACTION_BITS)] = row;
      sum += Float.floatToRawIntBits(chances[row]) - Float.floatToRawIntBits(1);
    }
    return (int) (sum >>> FRACTION_BITS);
  }

  private double sum(int size) {
    double sum = 0;
    for (int k = 0; k < size; k++) {
      sum += errors[rows.order[k]];
    }
    return sum;
  }

  private void pack(int size, float limit, Packing packing) {
    float perGradient = (float) (1 / packing.gradientUnit());
    float perHessian = (float) (1 / packing.hessianUnit());
    for (int k = 0; k < size; k++) {
      int row = rows.order[k];
      float weighted = Math.max(errors[row], limit);
      rows.packed[row] =
          packing.row(
              (2 * labels[row] - 1) * (long) (weighted * perGradient + 0.5f),
              (long) (weighted * (1 - errors[row]) * perHessian + 0.5f));
    }
  }

  @Override
  public void add(List<GrowingNode> leaves, List<Cut> cuts, Step step) {
    byte[] leafOf = finder.leaves(cuts);
    int[] counts = new int[CELLS * LANES];
    double[] sums = new double[counts.length];
    double[] hessians = new double[counts.length];
    tally(leafOf, counts, sums, hessians);
    float[] factors = new float[CELLS];
    total = 0;
    for (GrowingNode leaf : leaves) {
      int from = 2 * leaf.id * LANES;
      int to = from + 2 * LANES;
      double negative = Arrays.stream(sums, from, from + LANES).sum();
      double positive = Arrays.stream(sums, from + LANES, to).sum();
      total += positive + negative;
      float output =
          step.of(
              leaf.id,
              Arrays.stream(counts, from, to).sum(),
              positive - negative,
              Arrays.stream(hessians, from, to).sum());
      factors[2 * leaf.id] = (float) StrictMath.exp(output);
      factors[2 * leaf.id + 1] = (float) StrictMath.exp(-output);
    }
    multiply(leafOf, factors);
  }

  private void tally(byte[] leafOf, int[] counts, double[] sums, double[] hessians) {
    for (int row = 0; row < errors.length; row++) {
      int at = (2 * leafOf[row] + labels[row]) * LANES + (row & LANES - 1);
      double error = errors[row];
      counts[at]++;
      sums[at] += error;
      hessians[at] += error * (1 - error);
    }
  }

  private void multiply(byte[] leafOf, float[] factors) {
    for (int row = 0; row < wrongOdds.length; row++) {
      wrongOdds[row] *= factors[2 * leafOf[row] + labels[row]];
    }
  }
}
