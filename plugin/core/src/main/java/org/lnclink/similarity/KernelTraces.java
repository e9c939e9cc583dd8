package org.lnclink.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.SingularMatrixException;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/**
 * The traces that a kernel leaves in a similarity that it is part of. Correlation is none of them,
 * since similar diseases do share lncRNAs.
 */
final class KernelTraces {
  private static final int BINS = 6;
  private static final int FEWEST_BINS = 4;
  private static final int FEWEST_IN_BIN = 12;
  private static final double FLOOR_SHARE = 0.02;
  private static final double LEAST_WEIGHT = 0.1;
  private static final int FEWEST_COPIES = 20;
  private static final int FEWEST_SHARING = 50;

  /** What rounding to two decimals can move a value by. */
  private static final double ROUNDING = 0.00501;

  /**
   * By how many standard errors each part of GIP must show, and how far their weights may differ.
   */
  private static final double ERRORS = 4;

  private static final double WEIGHTS_APART = 3;

  private KernelTraces() {}

  /** How many cells repeat the kernel, as far as their decimals go. */
  static int copies(double[] values, double[] kernel) {
    return copies(values, kernel, 0).length;
  }

  private static double[] copies(double[] values, double[] kernel, int shift) {
    return IntStream.range(0, values.length)
        .filter(k -> isCopy(values[k], kernel[(k + shift) % kernel.length]))
        .mapToDouble(k -> kernel[(k + shift) % kernel.length])
        .toArray();
  }

  /** Zeros and ones stand in any similarity. Other values count as having two to six decimals. */
  private static boolean isCopy(double value, double kernel) {
    double gap = Math.abs(value - kernel);
    if (gap > ROUNDING || value < ROUNDING || value > 1 - ROUNDING) {
      return false;
    }
    double unit = 0.01;
    while (unit > 1e-6 && Math.abs(value - unit * Math.rint(value / unit)) > 6e-8) {
      unit /= 10;
    }
    return gap <= 0.501 * unit + 2e-7;
  }

  /**
   * Far more cells repeat the kernel than would if it were shifted, and at several of its values.
   */
  static boolean isCopied(double[] values, double[] kernel) {
    double[] copies = copies(values, kernel, 0);
    int byChance =
        Math.max(
            copies(values, kernel, values.length / 3).length,
            copies(values, kernel, values.length / 2).length);
    Map<Double, Long> levels =
        Arrays.stream(copies).boxed().collect(Collectors.groupingBy(v -> v, Collectors.counting()));
    long beside = copies.length - levels.values().stream().mapToLong(n -> n).max().orElse(0);
    return levels.size() >= FEWEST_BINS && beside >= FEWEST_COPIES + 3 * byChance;
  }

  /**
   * A mean with a kernel is nowhere below the kernel's share, so its lowest values rise steadily
   * with the kernel. Without one, some unlike names have like links, and the floor stays level.
   *
   * @param clearly whether the floor must end above the median of where it started
   */
  static boolean floorRises(double[] values, double[] kernel, boolean clearly) {
    double[] sorted = Arrays.stream(kernel).sorted().toArray();
    double low = sorted[FEWEST_IN_BIN / 2];
    double width = (sorted[sorted.length - FEWEST_IN_BIN / 2] - low) / BINS;
    Map<Integer, List<Integer>> bins =
        IntStream.range(0, values.length)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    k -> Math.max(0, Math.min(BINS - 1, (int) ((kernel[k] - low) / width))),
                    TreeMap::new,
                    Collectors.toList()));
    List<List<Integer>> full =
        bins.values().stream().filter(bin -> bin.size() >= FEWEST_IN_BIN).toList();
    if (full.size() < FEWEST_BINS) {
      return false;
    }
    double[] x = full.stream().mapToDouble(bin -> quantile(kernel, bin, FLOOR_SHARE)).toArray();
    double[] y = full.stream().mapToDouble(bin -> quantile(values, bin, FLOOR_SHARE)).toArray();
    int top = x.length - 1;
    double weight = (y[top] - y[0]) / (x[top] - x[0]);
    return weight >= LEAST_WEIGHT
        && IntStream.range(0, top).allMatch(b -> y[b + 1] - y[b] >= weight / 3 * (x[b + 1] - x[b]))
        && (!clearly || y[top] > quantile(values, full.get(0), 0.5));
  }

  /** Nearly no pair with a shared partner is below half of this bound, as in a mean with it. */
  static boolean staysAboveHalf(double[] values, double[] bound) {
    int[] sharing = IntStream.range(0, values.length).filter(k -> bound[k] > 0).toArray();
    return sharing.length >= FEWEST_SHARING
        && Arrays.stream(sharing).filter(k -> values[k] < bound[k] / 2 - ROUNDING).count()
            < sharing.length / 200.0;
  }

  private static double quantile(double[] numbers, List<Integer> among, double share) {
    return among.stream()
        .mapToDouble(k -> numbers[k])
        .sorted()
        .toArray()[(int) (share * among.size())];
  }

  /**
   * GIP is the product of a factor for each name's number of links, plus a part for shared links. A
   * mean with it follows both parts by the same weight; a similarity without it follows only the
   * second.
   */
  static boolean followsBothParts(List<ComparedPair> pairs, double rate) {
    OLSMultipleLinearRegression both = new OLSMultipleLinearRegression();
    double[][] parts = new double[pairs.size()][];
    Arrays.setAll(
        parts,
        k -> {
          ComparedPair.Overlap links = pairs.get(k).all();
          double apart = Math.exp(-rate * (links.first() + links.second()));
          return new double[] {apart, Math.exp(-rate * links.distance()) - apart};
        });
    both.newSampleData(pairs.stream().mapToDouble(ComparedPair::value).toArray(), parts);
    try {
      double[] weights = both.estimateRegressionParameters();
      double[] errors = both.estimateRegressionParametersStandardErrors();
      double[] residuals = both.estimateResiduals();
      double mean = Arrays.stream(parts).mapToDouble(part -> part[0]).average().orElseThrow();
      Map<Integer, Double> byName = new TreeMap<>();
      double spread = 0;
      for (int k = 0; k < parts.length; k++) {
        double pull = (parts[k][0] - mean) * residuals[k];
        byName.merge(pairs.get(k).first(), pull, Double::sum);
        byName.merge(pairs.get(k).second(), pull, Double::sum);
        spread += (parts[k][0] - mean) * (parts[k][0] - mean);
      }
      // The pairs of one name vary together, so this error is summed name by name.
      double error =
          Math.max(
              errors[1],
              Math.sqrt(byName.values().stream().mapToDouble(v -> v * v).sum()) / spread);
      return weights[1] > ERRORS * error
          && weights[2] > ERRORS * errors[2]
          && Math.max(weights[1], weights[2]) < WEIGHTS_APART * Math.min(weights[1], weights[2]);
    } catch (SingularMatrixException e) {
      // No two names share a link, or all have as many.

      return false;
    }
  }
}
