package org.lnclink.model.ranker.biology;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.lnclink.elements.Fields;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.trees.Binned;
import org.lnclink.math.trees.Forests;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.Logistic;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;
import org.lnclink.model.ranker.source.biology.BiologyGroup;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Which of a catalogue's unlinked lncRNAs resemble those that have been taken up. The unlinked ones
 * are the negatives too, so they are dealt into parts, and each is judged only by the forests that
 * were trained against other parts. A member's logit is the mean of its forests' and of a logistic
 * regression's, which errs differently.
 *
 * @param shares for each member and gene, the logarithm of its share in the first links to come
 * @param gains for each feature, the fall in impurity at the splits that use it
 */
record FirstLinkHead(float[][] shares, double[] gains) {
  /** With fewer lncRNAs on either side, all unlinked ones get an equal share. */
  static final int FEWEST = 10;

  private static final int FEWEST_PARTS = 3;
  private static final int MOST_PARTS = 10;
  private static final int NEGATIVES = 8;
  private static final int BINS = 256;
  private static final int ROWS_A_LEAF = 5;
  private static final double FEATURE_SHARE = 0.2;
  private static final double PENALTY = 100;
  private static final int ITERATIONS = 100;
  private static final float CLIP = 5;

  /** Added to a share of votes, so that no lncRNA is ruled out. */
  private static final double FLOOR = 0.002;

  /**
   * @param lncrnas the catalogue's
   * @param focus for each gene: 0 where it has no link, and else how surely it counts as taken up
   */
  static FirstLinkHead train(
      List<BiologyGroup> groups,
      int[] lncrnas,
      float[] focus,
      int members,
      RankerSettings settings,
      Progress progress) {
    float[][] traits = traits(groups, lncrnas);
    long[] seeds = new SplittableRandom(settings.seed()).longs(members).toArray();
    double[][] gains = new double[members][traits.length];
    int[] unlinked =
        IntStream.range(0, lncrnas.length).filter(k -> focus[lncrnas[k]] == 0).toArray();
    float[][] shares = new float[members][focus.length];
    Parallel.run(
        members,
        m -> {
          SplittableRandom random = new SplittableRandom(seeds[m]);
          int[] linked =
              IntStream.range(0, lncrnas.length)
                  .filter(k -> random.nextFloat() < focus[lncrnas[k]])
                  .toArray();
          double[] odds = new double[lncrnas.length];
          Arrays.fill(odds, 1);
          if (Math.min(linked.length, unlinked.length) >= FEWEST) {
            int[] dealt = unlinked.clone();
            ArrayUtils.shuffle(dealt, new Random(random.nextLong()));
            double[] votes =
                vote(traits, linked, dealt, settings.trees(), gains[m], random, progress);
            double[] logits =
                regress(
                    traits,
                    linked,
                    Arrays.copyOf(dealt, Math.min(dealt.length, NEGATIVES * linked.length)));
            Arrays.setAll(
                odds,
                k ->
                    Math.sqrt(
                        (votes[k] + FLOOR) / (1 - votes[k] + FLOOR) * StrictMath.exp(logits[k])));
          }
          double total = Arrays.stream(unlinked).mapToDouble(k -> odds[k]).sum();
          for (int k : unlinked) {
            shares[m][lncrnas[k]] = (float) StrictMath.log(odds[k] / total);
          }
        });
    double[] total = new double[traits.length];
    Arrays.setAll(total, f -> Arrays.stream(gains).mapToDouble(own -> own[f]).sum());
    return new FirstLinkHead(shares, total);
  }

  private static double[] regress(float[][] traits, int[] linked, int[] negatives) {
    double[][] rows =
        Arrays.stream(ArrayUtils.addAll(linked, negatives))
            .mapToObj(k -> row(traits, k))
            .toArray(double[][]::new);
    int[] classes = new int[rows.length];
    Arrays.fill(classes, 0, linked.length, 1);
    double[] weights = Logistic.fit(rows, classes, 1 / PENALTY, ITERATIONS);
    return IntStream.range(0, traits[0].length)
        .mapToDouble(k -> Logistic.logit(weights, row(traits, k)))
        .toArray();
  }

  private static double[] row(float[][] traits, int lncrna) {
    double[] row = new double[traits.length];
    Arrays.setAll(row, f -> traits[f][lncrna]);
    return row;
  }

  private static double[] vote(
      float[][] traits,
      int[] linked,
      int[] unlinked,
      int trees,
      double[] gains,
      SplittableRandom random,
      Progress progress) {
    double[] votes = new double[traits[0].length];
    int parts =
        Math.max(FEWEST_PARTS, Math.min(MOST_PARTS, unlinked.length / (NEGATIVES * linked.length)));
    Forests.Options options =
        new Forests.Options(
            (trees + parts - 2) / (parts - 1),
            (int) Math.ceil(FEATURE_SHARE * traits.length),
            ROWS_A_LEAF,
            0);
    for (int part = 0; part < parts; part++) {
      int from = part * unlinked.length / parts;
      int to = (part + 1) * unlinked.length / parts;
      int[] rows = ArrayUtils.addAll(linked, Arrays.copyOfRange(unlinked, from, to));
      boolean[] labels = new boolean[rows.length];
      Arrays.fill(labels, 0, linked.length, true);
      float[][] examples = new float[traits.length][rows.length];
      for (int f = 0; f < traits.length; f++) {
        for (int r = 0; r < rows.length; r++) {
          examples[f][r] = traits[f][rows[r]];
        }
      }
      Trees forest =
          Forests.extra(
              Binned.of(examples, BINS, progress), labels, options, random.nextLong(), progress);
      float[] scores = forest.predict(traits, votes.length);
      for (int k = 0; k < unlinked.length; k++) {
        votes[unlinked[k]] += k < from || k >= to ? scores[unlinked[k]] / (parts - 1) : 0;
      }
      double[] own = forest.gains();
      Arrays.setAll(gains, f -> gains[f] + own[f]);
    }
    return votes;
  }

  /**
   * By feature, standardised. A missing value becomes the mean; each table also says what it lacks.
   */
  private static float[][] traits(List<BiologyGroup> groups, int[] lncrnas) {
    Matrix rows =
        new Matrix(
            lncrnas.length, groups.stream().mapToInt(group -> group.traitNames().size()).sum());
    Row row = new Row(rows.data(), 0);
    for (int gene : lncrnas) {
      groups.forEach(group -> group.writeTraits(gene, row));
    }
    float[][] columns = rows.transposed().toRows();
    for (float[] column : columns) {
      SummaryStatistics known = new SummaryStatistics();
      IntStream.range(0, column.length)
          .mapToDouble(k -> column[k])
          .filter(Double::isFinite)
          .forEach(known::addValue);
      double mean = known.getMean();
      double deviation = known.getStandardDeviation();
      for (int k = 0; k < column.length; k++) {
        column[k] =
            Float.isNaN(column[k]) || !(deviation > 0)
                ? 0
                : (float) Math.max(-CLIP, Math.min(CLIP, (column[k] - mean) / deviation));
      }
    }
    return columns;
  }

  Fields fields() {
    return new Fields().put("shares", shares).put("gains", gains);
  }

  static FirstLinkHead from(Fields fields) {
    return new FirstLinkHead(fields.floatRows("shares"), fields.doubles("gains"));
  }
}
