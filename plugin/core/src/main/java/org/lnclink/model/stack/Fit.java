package org.lnclink.model.stack;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.math.trees.Binned;
import org.lnclink.math.trees.Boosting;
import org.lnclink.math.trees.Forests;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.Logistic;
import org.lnclink.runtime.Progress;

/** One fit of a base learner, which scores every pair and keeps no trees. */
record Fit(PairGrid grid, Pairs pairs, StackSettings settings, long seed, Progress progress) {
  private static final int FOREST_BINS = 256;

  /** A forest is grown and scored this many trees at a time, so its size costs no memory. */
  private static final int TREES_AT_ONCE = 64;

  private static final int FEWEST_COLUMNS = 64;

  /** Table 7 gives these for the logistic regression. */
  private static final double LINEAR_C = 20;

  private static final int LINEAR_ITERATIONS = 40;

  /** Logits stop here, so that odds are normal single-precision numbers. */
  private static final double FARTHEST = 80;

  /** Keeps a forest's odds finite where all its trees agree. */
  private static final float DOUBT = 1e-4f;

  /** The number of features that XGBoost and LightGBM see in one fit. */
  static int columns(PairGrid grid, StackSettings settings) {
    long share = Math.round(settings.columnShare() * grid.width());
    return (int) Math.min(grid.width(), Math.max(FEWEST_COLUMNS, share));
  }

  /** The odds of a link, by disease and then by lncRNA. Unlike chances, they never round to 1. */
  float[][] odds(BaseLearner learner) {
    float[][] scores = new float[grid.secondItems()][grid.firstItems()];
    boolean forest = learner == BaseLearner.RANDOM_FOREST || learner == BaseLearner.EXTRA_TREES;
    if (forest) {
      addForest(learner == BaseLearner.EXTRA_TREES, scores);
    } else if (learner == BaseLearner.LINEAR) {
      addLinear(scores);
    } else {
      boost(learner).addTo(grid, scores, progress);
    }
    for (float[] row : scores) {
      progress.check();
      for (int i = 0; i < row.length; i++) {
        row[i] =
            forest
                ? (row[i] + DOUBT) / (Math.max(0, 1 - row[i]) + DOUBT)
                : (float) Math.exp(Math.max(-FARTHEST, Math.min(FARTHEST, row[i])));
      }
    }
    return scores;
  }

  private Binned binned(int bins) {
    return Binned.ofPairs(grid, pairs.lncrnas(), pairs.diseases(), bins, progress);
  }

  private void addForest(boolean extra, float[][] scores) {
    Binned table = binned(FOREST_BINS);
    SplittableRandom random = new SplittableRandom(seed);
    for (int grown = 0; grown < settings.forestTrees(); grown += TREES_AT_ONCE) {
      int count = Math.min(TREES_AT_ONCE, settings.forestTrees() - grown);
      Forests.Options options =
          new Forests.Options(
              count,
              settings.forestFeatures(),
              settings.forestMinRows(),
              settings.forestShrinkage());
      Trees part =
          extra
              ? Forests.extra(table, pairs.labels(), options, random.nextLong(), progress)
              : Forests.random(table, pairs.labels(), options, random.nextLong(), progress);
      part.scaled((float) count / settings.forestTrees()).addTo(grid, scores, progress);
    }
  }

  private Trees boost(BaseLearner learner) {
    if (learner == BaseLearner.OBLIVIOUS) {
      Boosting.Options options =
          new Boosting.Options(
              settings.obliviousTrees(),
              settings.obliviousRate(),
              settings.obliviousDepth(),
              1,
              settings.obliviousL2(),
              1);
      Binned table = binned(settings.obliviousBorders() + 1);
      return Boosting.oblivious(table, pairs.labels(), null, options, seed, progress);
    }
    if (NativeBoosters.isReplaced(learner)) {
      double share = (double) columns(grid, settings) / grid.width();
      Boosting.Options options = NativeBoosters.standIn(learner, settings, share);
      return Boosting.leafWise(binned(FOREST_BINS), pairs.labels(), null, options, seed, progress);
    }
    SplittableRandom random = new SplittableRandom(seed);
    int[] features =
        Arrays.copyOf(InnerFolds.shuffled(grid.width(), random), columns(grid, settings));
    Arrays.sort(features);
    int shortSeed = random.nextInt(Integer.MAX_VALUE);
    return learner == BaseLearner.XGBOOST
        ? XgboostLearner.fit(grid, pairs, features, settings, shortSeed, progress)
        : LightgbmLearner.fit(grid, pairs, features, settings, shortSeed, progress);
  }

  /** A linear score is an lncRNA's part plus a disease's part. */
  private void addLinear(float[][] scores) {
    double[][] rows = new double[pairs.size()][];
    Arrays.setAll(rows, k -> features(pairs.lncrnas()[k], pairs.diseases()[k]));
    double[] weights = Logistic.fit(rows, pairs.classes(), LINEAR_C, LINEAR_ITERATIONS);
    double[] ofLncrna = new double[grid.firstItems()];
    Arrays.setAll(ofLncrna, i -> Logistic.logit(weights, features(i, 0)));
    for (int j = 0; j < scores.length; j++) {
      double ofDisease = Logistic.logit(weights, features(0, j)) - ofLncrna[0];
      for (int i = 0; i < ofLncrna.length; i++) {
        scores[j][i] = (float) (ofLncrna[i] + ofDisease);
      }
    }
  }

  private double[] features(int lncrna, int disease) {
    return IntStream.range(0, grid.width())
        .mapToDouble(feature -> grid.value(feature, lncrna, disease))
        .toArray();
  }
}
