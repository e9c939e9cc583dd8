package org.lnclink.model.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;

/** The libraries' trees must score the same in our form. */
class NativeBoostersTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private final Network network = Samples.random(30, 20, 0.3, 1);
  private final Cells negatives = Negatives.sample(network, 300, random);
  private final Pairs pairs = Pairs.of(network.cells(), negatives);
  private final PairGrid grid =
      new PairGrid(
          Matrix.gaussian(3, 30, random).toRows(), Matrix.gaussian(3, 20, random).toRows());
  private final int[] features = {0, 2, 3, 5};

  private float[] scores(Trees trees) {
    float[][] all = new float[20][30];
    trees.addTo(grid, all, Progress.NONE);
    float[] scores = new float[pairs.size()];
    for (int k = 0; k < scores.length; k++) {
      scores[k] = all[pairs.diseases()[k]][pairs.lncrnas()[k]];
    }
    return scores;
  }

  @Test
  void xgboostsOwnPredictionsAgree() throws XGBoostError {
    assertThat(NativeBoosters.isReplaced(BaseLearner.XGBOOST)).isFalse();
    StackSettings settings =
        Settings.of(StackSettings.class, "xgboostTrees=15", "xgboostRate=0.3", "xgboostDepth=6");
    float[] ours = scores(XgboostLearner.fit(grid, pairs, features, settings, 1, Progress.NONE));
    DMatrix table = new DMatrix(pairs.table(grid, features), pairs.size(), 4, Float.NaN);
    table.setLabel(pairs.targets());
    Map<String, Object> parameters =
        Map.of(
            "objective",
            "binary:logistic",
            "nthread",
            1,
            "base_score",
            (float) network.cells().size() / pairs.size());
    Booster booster = XGBoost.train(table, parameters, 15, Map.of(), null, null);
    float[][] theirs = booster.predict(table, true);
    booster.dispose();
    table.dispose();
    for (int k = 0; k < ours.length; k++) {
      assertThat(ours[k]).isCloseTo(theirs[k][0], within(1e-4f));
    }
  }

  /** A pair in the wrong leaf would change the share of links there, and so break the equality. */
  @Test
  void eachLightgbmLeafIsTheNewtonStepOfThePairsThatWeSendThere() {
    assertThat(NativeBoosters.isReplaced(BaseLearner.LIGHTGBM)).isFalse();
    StackSettings settings =
        Settings.of(StackSettings.class, "lightgbmTrees=1", "lightgbmRate=1", "lightgbmLeaves=8");
    float[] ours = scores(LightgbmLearner.fit(grid, pairs, features, settings, 1, Progress.NONE));
    int[] classes = pairs.classes();
    double share = Arrays.stream(classes).average().orElseThrow();
    Map<Float, Double> shareByScore =
        IntStream.range(0, ours.length)
            .boxed()
            .collect(Collectors.groupingBy(k -> ours[k], Collectors.averagingInt(k -> classes[k])));
    assertThat(shareByScore).hasSize(8);
    shareByScore.forEach(
        (score, inLeaf) ->
            assertThat((double) score)
                .isCloseTo(
                    Math.log(share / (1 - share)) + (inLeaf - share) / (share * (1 - share)),
                    within(1e-4)));
  }
}
