package org.lnclink.math.trees;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Fits of which every row goes into every tree. */
final class ExactFits implements Fits {
  private static final double GREATEST_ODDS = 1e100;

  private final NodeRows rows;
  private final boolean[] labels;
  private final float[] weight;
  private final SplittableRandom random;
  private final double[] odds;
  private final float[] gradient;
  private final float[] hessian;

  ExactFits(
      NodeRows rows, boolean[] labels, float[] weight, double firstOdds, SplittableRandom random) {
    this.rows = rows;
    this.labels = labels;
    this.weight = weight;
    this.random = random;
    odds = new double[rows.table.rows];
    Arrays.fill(odds, firstOdds);
    gradient = new float[odds.length];
    hessian = new float[odds.length];
  }

  @Override
  public Drawn draw() {
    Packing packing = differentiate();
    pack(packing);
    return new Drawn(odds.length, packing);
  }

  private Packing differentiate() {
    double absoluteGradients = 0;
    double hessians = 0;
    for (int row = 0; row < odds.length; row++) {
      double against = 1 / (1 + odds[row]);
      double chance = odds[row] * against;
      gradient[row] = (float) (weight[row] * ((labels[row] ? 1 : 0) - chance));
      hessian[row] = (float) (weight[row] * chance * against);
      absoluteGradients += Math.abs(gradient[row]);
      hessians += hessian[row];
    }
    return Packing.fitting(odds.length, absoluteGradients, hessians);
  }

  /** Rounds up or down by chance, so that sums are unbiased. */
  private void pack(Packing packing) {
    Arrays.setAll(rows.order, k -> k);
    double perGradient = 0x1p16 / packing.gradientUnit();
    double perHessian = 0x1p16 / packing.hessianUnit();
    long state = random.nextLong();
    for (int row = 0; row < odds.length; row++) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      long chance = state >>> 48;
      rows.packed[row] =
          packing.row(
              (long) (gradient[row] * perGradient) + chance >> 16,
              (long) (hessian[row] * perHessian) + chance >> 16);
    }
  }

  @Override
  public void add(List<GrowingNode> leaves, List<Cut> cuts, Step step) {
    leaves.forEach(leaf -> add(leaf, step));
  }

  private void add(GrowingNode leaf, Step step) {
    double gradients = 0;
    double hessians = 0;
    for (int k = leaf.from; k < leaf.to; k++) {
      gradients += gradient[rows.order[k]];
      hessians += hessian[rows.order[k]];
    }
    double factor = StrictMath.exp(step.of(leaf.id, leaf.size(), gradients, hessians));
    for (int k = leaf.from; k < leaf.to; k++) {
      double changed = odds[rows.order[k]] * factor;
      odds[rows.order[k]] = changed < GREATEST_ODDS ? changed : GREATEST_ODDS;
    }
  }
}
