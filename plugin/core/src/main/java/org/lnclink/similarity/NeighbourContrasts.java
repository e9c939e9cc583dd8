package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import smile.math.MathEx;

/**
 * Sets each name's pairs against those of its most similar name. What the two have in common
 * cancels, so their kernel values differ mostly by which links happened to be reported. Only a
 * similarity that has seen those links follows such differences.
 */
final class NeighbourContrasts {
  private static final int NONE = -1;

  /** Neighbours still differ a little in what they are, which gives a smaller share than this. */
  private static final double LEAST_SHARE = 0.22;

  /**
   * Each holds the positions of two pairs that share one name, and have neighbours as the other.
   */
  private final List<int[]> contrasts = new ArrayList<>();

  NeighbourContrasts(List<ComparedPair> pairs, int names) {
    int[][] position = new int[names][names];
    Arrays.stream(position).forEach(row -> Arrays.fill(row, NONE));
    for (int k = 0; k < pairs.size(); k++) {
      position[pairs.get(k).first()][pairs.get(k).second()] = k;
      position[pairs.get(k).second()][pairs.get(k).first()] = k;
    }
    for (int[] own : position) {
      IntStream.range(0, names)
          .filter(other -> own[other] != NONE)
          .boxed()
          .max(Comparator.comparingDouble(other -> pairs.get(own[other]).value()))
          .ifPresent(
              nearest -> {
                for (int third = 0; third < names; third++) {
                  if (own[third] != NONE && position[nearest][third] != NONE) {
                    contrasts.add(new int[] {own[third], position[nearest][third]});
                  }
                }
              });
    }
  }

  /**
   * Whether the similarity follows the kernel between neighbours, as it does overall.
   *
   * @param errors by how many standard errors it must do so
   */
  boolean follow(double[] values, double[] kernel, double errors) {
    SimpleRegression near = new SimpleRegression(false);
    contrasts.forEach(
        two -> near.addData(kernel[two[0]] - kernel[two[1]], values[two[0]] - values[two[1]]));
    double overall = MathEx.cov(values, kernel) / MathEx.var(kernel);
    return near.getSlope() > LEAST_SHARE * Math.abs(overall)
        && near.getSlope() > errors * near.getSlopeStdErr();
  }
}
