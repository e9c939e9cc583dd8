package org.lnclink.split;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Progress;

/** Draws distinct pairs from a block of the lncRNA × disease matrix. */
public final class UnknownPairs {
  /** Tries at one width before a degree-matched search looks further. */
  private static final int TRIES = 4;

  private final Cells taken;
  private final int[] lncrnas;
  private final int[] diseases;
  private final SplittableRandom random;
  private final long available;

  /**
   * @param taken the pairs that may not be drawn
   */
  public UnknownPairs(Cells taken, Ranked block, SplittableRandom random) {
    this.taken = taken;
    lncrnas = block.lncrnas();
    diseases = block.diseases();
    this.random = random;
    available = block.countWithout(taken);
  }

  long available() {
    return available;
  }

  /** A uniform sample, or all pairs where there are too few. */
  public Cells uniform(long count, Progress progress) {
    Cells.Builder sample = Cells.builder(taken.rows(), taken.columns());
    long left = available();
    if (8 * count < left) {
      Set<Long> drawn = new HashSet<>();
      while (drawn.size() < count) {
        progress.check();
        int lncrna = lncrnas[random.nextInt(lncrnas.length)];
        take(lncrna, diseases[random.nextInt(diseases.length)], drawn, sample);
      }
      return sample.build();
    }
    long needed = count;
    for (int lncrna : lncrnas) {
      progress.check();
      for (int disease : diseases) {
        if (!taken.contains(lncrna, disease) && random.nextLong(left--) < needed) {
          sample.add(lncrna, disease);
          needed--;
        }
      }
    }
    return sample.build();
  }

  /**
   * Goes round the targets and draws for each a pair whose ends are near it in degree.
   *
   * @param degrees the links that degrees are counted in
   * @param targets an lncRNA's and a disease's degree each
   */
  public Cells matched(long count, Cells degrees, int[][] targets, Progress progress) {
    if (count >= available()) {
      return uniform(count, progress);
    }
    ByDegree rows = new ByDegree(lncrnas, degrees.neighbours(Side.LNCRNA));
    ByDegree columns = new ByDegree(diseases, degrees.neighbours(Side.DISEASE));
    int[] order = shuffled(IntStream.range(0, targets.length).toArray(), random);
    Cells.Builder sample = Cells.builder(taken.rows(), taken.columns());
    Set<Long> drawn = new HashSet<>();
    for (int k = 0; k < count; k++) {
      progress.check();
      int[] target = targets[order[k % order.length]];
      for (int tries = 0; drawn.size() == k; tries++) {
        double slack = Math.pow(1.25, tries / TRIES) - 1;
        take(rows.near(target[0], slack), columns.near(target[1], slack), drawn, sample);
      }
    }
    return sample.build();
  }

  private void take(int lncrna, int disease, Set<Long> drawn, Cells.Builder sample) {
    if (!taken.contains(lncrna, disease) && drawn.add((long) lncrna * taken.columns() + disease)) {
      sample.add(lncrna, disease);
    }
  }

  /** So many of a sample's pairs, taken evenly. */
  static Cells thinned(Cells sample, long wanted) {
    return sample.filter(k -> (k + 1) * wanted / sample.size() > k * wanted / sample.size());
  }

  /** Shuffles the array and returns it. */
  static int[] shuffled(int[] values, SplittableRandom random) {
    for (int k = values.length - 1; k > 0; k--) {
      ArrayUtils.swap(values, k, random.nextInt(k + 1));
    }
    return values;
  }

  /** The nodes of one side in order of degree. */
  private final class ByDegree {
    private final int[] nodes;
    private final double[] degrees;

    ByDegree(int[] unsorted, int[][] neighbours) {
      nodes =
          Arrays.stream(unsorted)
              .boxed()
              .sorted(Comparator.comparingInt(node -> neighbours[node].length))
              .mapToInt(node -> node)
              .toArray();
      degrees = Arrays.stream(nodes).mapToDouble(node -> neighbours[node].length).toArray();
    }

    /** A node of this degree, or up to {@code slack} places away from those. */
    int near(int degree, double slack) {
      int from = -Arrays.binarySearch(degrees, degree - 0.5) - 1;
      int to = -Arrays.binarySearch(degrees, degree + 0.5) - 1;
      int places = (int) Math.min(nodes.length, Math.max(slack, from == to ? 1 : 0));
      return nodes[random.nextInt(Math.max(0, from - places), Math.min(nodes.length, to + places))];
    }
  }
}
