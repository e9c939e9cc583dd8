package org.lnclink.evaluation.metric;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.lnclink.data.Network;
import org.lnclink.elements.Names;
import org.lnclink.split.Exam;

/** Ranks every candidate pair of a fold, one disease at a time, keeping only counts. */
public final class AllPairs {
  private final Exam exam;
  private final double threshold;
  private final Ranking ranking;
  private final long[] lncrnaKeys;
  private final long[] diseaseKeys;

  /** For each disease, the numbers of its hidden links, best first. */
  private final int[][] order;

  /** The longest list whose recall can be asked for. */
  private final int depth;

  /**
   * For each hidden link, the unknown pairs of its disease that rank before it. Except for a
   * disease's best link, counting may stop at the depth.
   */
  private final int[] ahead;

  private final LongAdder called = new LongAdder();

  /**
   * @param names the network whose names the exam is on
   * @param hiddenScores the score of each hidden link
   * @param threshold the score from which a pair is called a link
   */
  public AllPairs(
      Network names, Exam exam, double[] hiddenScores, double threshold, int depth, long seed) {
    this.exam = exam;
    this.threshold = threshold;
    this.depth = depth;
    ranking = Ranking.of(hiddenScores, new double[0]);
    lncrnaKeys = keys(names.lncrnas(), seed);
    diseaseKeys = keys(names.diseases(), ~seed);
    order = new int[diseaseKeys.length][0];
    ahead = new int[hiddenScores.length];
  }

  /** Ranks one disease, once. Several threads may rank at once. */
  public void rank(int disease, double[] scores) {
    int[] hidden = exam.hidden().inColumn(disease);
    int[] best =
        Arrays.stream(hidden)
            .boxed()
            .sorted((a, b) -> compare(scores, disease, a, b))
            .mapToInt(lncrna -> lncrna)
            .toArray();
    int[] justBefore = new int[best.length + 1];
    int[] candidates = exam.candidates(disease);
    double[] negatives = new double[candidates.length];
    int count = 0;
    int nextHidden = 0;
    int reaching = 0;
    // The hidden links that may still lie within the depth, and the pairs before the last of them.
    int live = best.length;
    int beforeLive = 0;
    for (int lncrna : candidates) {
      if (nextHidden < hidden.length && hidden[nextHidden] == lncrna) {
        nextHidden++;
        continue;
      }
      negatives[count++] = scores[lncrna];
      reaching += scores[lncrna] >= threshold ? 1 : 0;
      if (live > 0 && compare(scores, disease, lncrna, best[live - 1]) < 0) {
        justBefore[place(scores, disease, best, lncrna)]++;
        beforeLive++;
        while (live > 1 && beforeLive >= depth) {
          beforeLive -= justBefore[--live];
        }
      }
    }
    ranking.add(negatives, count);
    order[disease] = Arrays.stream(best).map(i -> exam.hidden().indexOf(i, disease)).toArray();
    int sum = 0;
    for (int k = 0; k < best.length; k++) {
      sum += justBefore[k];
      ahead[order[disease][k]] = sum;
    }
    called.add(reaching);
  }

  /** The number of the sorted hidden links that rank before this lncRNA. */
  private int place(double[] scores, int disease, int[] best, int lncrna) {
    int low = 0;
    int high = best.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compare(scores, disease, best[middle], lncrna) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Best first. A seeded hash of the names breaks ties, so the order of the input cannot. */
  private int compare(double[] scores, int disease, int first, int second) {
    if (scores[first] != scores[second]) {
      return scores[first] > scores[second] ? -1 : 1;
    }
    return Long.compare(lot(first, disease), lot(second, disease));
  }

  private long lot(int lncrna, int disease) {
    return new SplittableRandom(lncrnaKeys[lncrna] + diseaseKeys[disease]).nextLong();
  }

  private static long[] keys(Names names, long seed) {
    return names.list().stream()
        .map(name -> (seed + " " + Names.key(name)).getBytes(StandardCharsets.UTF_8))
        .mapToLong(bytes -> MurmurHash3.hash128x64(bytes)[0])
        .toArray();
  }

  /** The hidden links against all unknown pairs. */
  public Ranking ranking() {
    return ranking;
  }

  /** The unknown pairs that reach the threshold. */
  public long falsePositives() {
    return called.sum();
  }

  /** The mean, over the diseases with a hidden link, of the share of those in its top k. */
  public double recall(int k) {
    return Arrays.stream(order)
        .filter(links -> links.length > 0)
        .mapToDouble(
            links ->
                (double)
                        IntStream.range(0, links.length)
                            .filter(n -> ahead[links[n]] + n < k)
                            .count()
                    / links.length)
        .average()
        .orElse(Double.NaN);
  }

  /** The mean, over the diseases with a hidden link, of 1 / the rank of the first one. */
  public double meanReciprocalRank() {
    return Arrays.stream(order)
        .filter(links -> links.length > 0)
        .mapToDouble(links -> 1.0 / (ahead[links[0]] + 1))
        .average()
        .orElse(Double.NaN);
  }
}
