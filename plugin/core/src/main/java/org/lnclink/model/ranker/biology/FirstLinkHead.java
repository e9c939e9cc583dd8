package org.lnclink.model.ranker.biology;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.elements.Fields;
import org.lnclink.math.trees.Binned;
import org.lnclink.math.trees.Boosting;
import org.lnclink.math.trees.Forests;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.Logistic;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Which of a catalogue's unlinked lncRNAs resemble those that have been taken up. The unlinked ones
 * are the negatives too, so they are dealt into parts, and each is judged only by the trees that
 * were trained against other parts. A member's logit is half its forests', and a quarter each its
 * boosted trees' and a logistic regression's, which err differently.
 *
 * @param shares for each member and gene, the logarithm of its share in the first links to come
 * @param gains for each feature, the fall in impurity at the forests' splits that use it
 */
record FirstLinkHead(float[][] shares, double[] gains) {
  /** With fewer lncRNAs on either side, all unlinked ones get an equal share. */
  static final int FEWEST = 10;

  private static final int FEWEST_PARTS = 3;
  private static final int MOST_PARTS = 10;
  private static final int NEGATIVES = 8;
  private static final int BINS = 256;
  private static final int ROWS_A_LEAF = 3;
  private static final double FEATURE_SHARE = 0.2;
  private static final Boosting.Options BOOSTING =
      new Boosting.Options(60, 0.1, 6, 30, 10, FEATURE_SHARE);
  private static final double PENALTY = 300;
  private static final int ITERATIONS = 100;
  private static final double MINOR_SHARE = 0.25;

  /** Added to a share of votes, so that no lncRNA is ruled out. */
  private static final double FLOOR = 0.002;

  /**
   * @param lncrnas the catalogue's
   * @param uptake for each gene: 0 where it has no link, and else how many examples it counts as
   */
  static FirstLinkHead train(
      List<BiologyGroup> groups,
      int[] lncrnas,
      float[] uptake,
      int members,
      RankerSettings settings,
      Progress progress) {
    GeneTraits traits = GeneTraits.of(groups, lncrnas);
    long[] seeds = new SplittableRandom(settings.seed()).longs(members).toArray();
    double[][] gains = new double[members][traits.width()];
    int[] unlinked =
        IntStream.range(0, lncrnas.length).filter(k -> uptake[lncrnas[k]] == 0).toArray();
    float[][] shares = new float[members][uptake.length];
    Parallel.run(
        members,
        m -> {
          SplittableRandom random = new SplittableRandom(seeds[m]);
          int[] linked =
              IntStream.range(0, lncrnas.length)
                  .flatMap(k -> repeated(k, uptake[lncrnas[k]], random))
                  .toArray();
          double[] odds = new double[lncrnas.length];
          Arrays.fill(odds, 1);
          if (Math.min(Arrays.stream(linked).distinct().count(), unlinked.length) >= FEWEST) {
            int[] dealt = unlinked.clone();
            ArrayUtils.shuffle(dealt, new Random(random.nextLong()));
            double[] byTrees =
                grow(traits, linked, dealt, settings.trees(), gains[m], random, progress);
            double[] byRegression =
                regress(
                    traits,
                    linked,
                    Arrays.copyOf(dealt, Math.min(dealt.length, NEGATIVES * linked.length)));
            Arrays.setAll(odds, k -> StrictMath.exp(byTrees[k] + MINOR_SHARE * byRegression[k]));
          }
          double total = Arrays.stream(unlinked).mapToDouble(k -> odds[k]).sum();
          for (int k : unlinked) {
            shares[m][lncrnas[k]] = (float) StrictMath.log(odds[k] / total);
          }
        });
    double[] total = new double[traits.width()];
    Arrays.setAll(total, f -> Arrays.stream(gains).mapToDouble(own -> own[f]).sum());
    return new FirstLinkHead(shares, total);
  }

  /** The lncRNA so many times on average. */
  private static IntStream repeated(int lncrna, float times, SplittableRandom random) {
    return IntStream.generate(() -> lncrna).limit((int) (times + random.nextDouble()));
  }

  private static double[] regress(GeneTraits traits, int[] linked, int[] negatives) {
    double[][] rows =
        Arrays.stream(ArrayUtils.addAll(linked, negatives))
            .mapToObj(traits::row)
            .toArray(double[][]::new);
    int[] classes = new int[rows.length];
    Arrays.fill(classes, 0, linked.length, 1);
    double[] weights = Logistic.fit(rows, classes, 1 / PENALTY, ITERATIONS);
    return IntStream.range(0, traits.size())
        .mapToDouble(k -> Logistic.logit(weights, traits.row(k)))
        .toArray();
  }

  /** The forests' and the boosted trees' part of each unlinked lncRNA's logit. */
  private static double[] grow(
      GeneTraits traits,
      int[] linked,
      int[] unlinked,
      int trees,
      double[] gains,
      SplittableRandom random,
      Progress progress) {
    double[] votes = new double[traits.size()];
    double[] logits = new double[traits.size()];
    int parts =
        Math.max(FEWEST_PARTS, Math.min(MOST_PARTS, unlinked.length / (NEGATIVES * linked.length)));
    Forests.Options options =
        new Forests.Options(
            (trees + parts - 2) / (parts - 1),
            (int) Math.ceil(FEATURE_SHARE * traits.width()),
            ROWS_A_LEAF,
            0);
    for (int part = 0; part < parts; part++) {
      int from = part * unlinked.length / parts;
      int to = (part + 1) * unlinked.length / parts;
      int[] rows = ArrayUtils.addAll(linked, Arrays.copyOfRange(unlinked, from, to));
      boolean[] labels = new boolean[rows.length];
      Arrays.fill(labels, 0, linked.length, true);
      Binned examples = Binned.of(traits.select(rows), BINS, progress);
      Trees forest = Forests.extra(examples, labels, options, random.nextLong(), progress);
      float[] voted = forest.predict(traits.columns(), votes.length);
      float[] boosted =
          Boosting.leafWise(examples, labels, null, BOOSTING, random.nextLong(), progress)
              .predict(traits.columns(), votes.length);
      for (int k = 0; k < unlinked.length; k++) {
        if (k < from || k >= to) {
          votes[unlinked[k]] += voted[unlinked[k]] / (parts - 1);
          logits[unlinked[k]] += boosted[unlinked[k]] / (parts - 1);
        }
      }
      double[] own = forest.gains();
      Arrays.setAll(gains, f -> gains[f] + own[f]);
    }
    Arrays.setAll(
        logits,
        k ->
            MINOR_SHARE * logits[k]
                + (1 - 2 * MINOR_SHARE)
                    * StrictMath.log((votes[k] + FLOOR) / (1 - votes[k] + FLOOR)));
    return logits;
  }

  Fields fields() {
    return new Fields().put("shares", shares).put("gains", gains);
  }

  static FirstLinkHead from(Fields fields) {
    return new FirstLinkHead(fields.floatRows("shares"), fields.doubles("gains"));
  }
}
