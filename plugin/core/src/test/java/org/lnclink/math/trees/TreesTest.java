package org.lnclink.math.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

class TreesTest {
  private static final Progress NONE = Progress.NONE;

  private static final List<BiFunction<Binned, boolean[], Trees>> LEARNERS =
      List.of(
          (table, labels) ->
              Forests.random(table, labels, new Forests.Options(20, 3, 2, 0), 1, NONE),
          (table, labels) ->
              Forests.extra(table, labels, new Forests.Options(20, 3, 2, 0), 1, NONE),
          (table, labels) ->
              Boosting.leafWise(
                  table, labels, null, new Boosting.Options(30, 0.3, 12, 5, 1, 0.5), 1, NONE),
          (table, labels) ->
              Boosting.oblivious(
                  table, labels, null, new Boosting.Options(30, 0.3, 4, 1, 1, 0.7), 1, NONE));

  private static float[][] noise(int features, int rows, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] columns = new float[features][rows];
    for (float[] column : columns) {
      for (int row = 0; row < rows; row++) {
        column[row] = (float) random.nextGaussian();
      }
    }
    return columns;
  }

  /** A rule that needs features 0 and 4 together. */
  private static boolean[] rule(float[][] columns) {
    boolean[] labels = new boolean[columns[0].length];
    for (int row = 0; row < labels.length; row++) {
      labels[row] = columns[0][row] > 0.3 != columns[4][row] > -0.5;
    }
    return labels;
  }

  @Test
  void eightRowsToAWordReachTheLeavesThatEachReachesAlone() {
    SplittableRandom random = new SplittableRandom(2);
    float[][] columns = Matrix.gaussian(5, 3_001, random).toRows();
    Binned table = Binned.of(columns, LeafFinder.MOST, NONE);
    Tree.Builder builder = new Tree.Builder();
    List<Integer> leaves = new ArrayList<>(List.of(0));
    List<Fits.Cut> cuts = new ArrayList<>();
    while (LeafFinder.takes(table, leaves.size() + 1)) {
      int node = leaves.remove(random.nextInt(leaves.size()));
      int feature = random.nextInt(columns.length);
      int bin = random.nextInt(table.edges[feature].length);
      int left = builder.split(node, feature, table.edges[feature][bin]);
      cuts.add(new Fits.Cut(node, feature, bin));
      leaves.addAll(List.of(left, left + 1));
    }
    leaves.forEach(leaf -> builder.output(leaf, leaf));
    Tree tree = builder.build();
    byte[] found = new LeafFinder(table).leaves(cuts);
    assertThat(leaves).hasSize(64);
    for (int row = 0; row < table.rows; row++) {
      assertThat((float) found[row]).isEqualTo(tree.output(columns, row));
    }
    assertThat(LeafFinder.takes(Binned.of(columns, LeafFinder.MOST + 1, NONE), 2)).isFalse();
  }

  @Test
  void testsOnWhichABlockAgreesChangeNoScore() {
    float[][] columns = Matrix.gaussian(6, 600, new SplittableRandom(3)).toRows();
    Boosting.Options options = new Boosting.Options(30, 0.3, 12, 5, 1, 0.5);
    Trees trees =
        Boosting.leafWise(Binned.of(columns, 64, NONE), rule(columns), null, options, 1, NONE);
    Arrays.fill(columns[0], 0, 100, 0.3f);
    Arrays.sort(columns[1]);
    assertThat(trees.predict(columns, 100))
        .isEqualTo(Arrays.copyOf(trees.predict(columns, 600), 100));
  }

  @Test
  void samplingLearnsTheSameChancesAsAllRows() {
    SplittableRandom random = new SplittableRandom(1);
    float[][] columns = Matrix.gaussian(3, 40_000, random).toRows();
    boolean[] labels = new boolean[40_000];
    double[] logits =
        IntStream.range(0, labels.length)
            .mapToDouble(r -> (columns[0][r] > 0 ? 1.5 : -1) * (columns[1][r] > 0.5 ? 1 : 0) - 2)
            .toArray();
    for (int r = 0; r < labels.length; r++) {
      labels[r] = random.nextDouble() < 1 / (1 + Math.exp(-logits[r]));
    }
    Binned table = Binned.of(columns, 64, Progress.NONE);
    float[] scores =
        Boosting.sampling(
                table, labels, new Boosting.Options(40, 0.2, 4, 100, 10, 1), 1, Progress.NONE)
            .predict(columns, labels.length);
    assertThat(
            IntStream.range(0, labels.length)
                .mapToDouble(r -> Math.abs(scores[r] - logits[r]))
                .average()
                .orElseThrow())
        .isLessThan(0.08);
  }

  @Test
  void aBoostedStumpTakesTheNewtonStep() {
    float[][] columns = {{1, 2, 3, 4}};
    boolean[] labels = {false, false, true, true};
    Binned table = Binned.of(columns, 256, NONE);
    Boosting.Options options = new Boosting.Options(1, 0.3, 2, 1, 1, 1);
    Trees trees = Boosting.leafWise(table, labels, null, options, 1, NONE);
    // Each leaf has gradient ±1 and hessian 0.5: the step is 0.3 / 1.5, and the gain 1 / 1.5.
    assertThat(trees.predict(new float[][] {{-9, 2.5f, 2.51f, Float.NaN}}, 4))
        .containsExactly(new float[] {-0.2f, -0.2f, 0.2f, 0.2f}, within(1e-6f));
    assertThat(trees.gains()[0]).isCloseTo(1 / 1.5, within(1e-6));
  }

  @Test
  void weightsMoveTheScoreToTheWeightedOdds() {
    Binned table = Binned.of(new float[][] {{7, 7}}, 256, NONE);
    Boosting.Options options = new Boosting.Options(20, 1, 2, 1, 0, 1);
    Trees trees =
        Boosting.leafWise(table, new boolean[] {true, false}, new float[] {3, 1}, options, 1, NONE);
    assertThat(trees.predict(new float[][] {{7}}, 1)[0])
        .isCloseTo((float) Math.log(3), within(1e-5f));
  }

  @Test
  void aLeafKeepsItsFewestRows() {
    float[][] columns = {{1, 2, 3, 4, 5, 6}};
    boolean[] labels = {true, false, false, false, false, false};
    Boosting.Options options = new Boosting.Options(1, 1, 6, 3, 0, 1);
    float[] scores =
        Boosting.leafWise(Binned.of(columns, 256, NONE), labels, null, options, 1, NONE)
            .predict(columns, 6);
    assertThat(scores[0]).isEqualTo(scores[2]).isGreaterThan(scores[3]);
    assertThat(scores[3]).isEqualTo(scores[5]);
  }

  @Test
  void aCommonValueLeavesTheOtherBinsToTheRest() {
    float[] column = new float[1000];
    for (int k = 0; k < 100; k++) {
      column[k] = k + 1;
    }
    Binned table = Binned.of(new float[][] {column}, 16, NONE);
    assertThat(table.binCount(0)).isEqualTo(16);
    assertThat(table.edges[0][0]).isEqualTo(0.5f);
  }

  @Test
  void fullyGrownExtraTreesRecallTheirRows() {
    float[][] columns = noise(6, 200, 1);
    boolean[] labels = rule(noise(6, 200, 2));
    float[] scores =
        Forests.extra(
                Binned.of(columns, 256, NONE), labels, new Forests.Options(4, 2, 1, 0), 1, NONE)
            .predict(columns, 200);
    for (int row = 0; row < scores.length; row++) {
      assertThat(scores[row]).isEqualTo(labels[row] ? 1f : 0f);
    }
  }

  @Test
  void shrinkageHalvesASplitOfThatManyRows() {
    float[][] columns = {{0, 0, 0, 1}};
    boolean[] labels = {false, false, false, true};
    Trees trees =
        Forests.extra(
            Binned.of(columns, 256, NONE), labels, new Forests.Options(1, 1, 1, 4), 1, NONE);
    assertThat(trees.predict(columns, 4)).containsExactly(0.125f, 0.125f, 0.125f, 0.625f);
  }

  @Test
  void everyLearnerFindsAnInteractionAndCreditsItsFeatures() {
    float[][] training = noise(6, 1500, 1);
    float[][] fresh = noise(6, 500, 2);
    boolean[] truth = rule(fresh);
    for (int k = 0; k < LEARNERS.size(); k++) {
      Trees trees = LEARNERS.get(k).apply(Binned.of(training, 256, NONE), rule(training));
      float[] scores = trees.predict(fresh, 500);
      float middle = k < 2 ? 0.5f : 0;
      assertThat(IntStream.range(0, 500).filter(row -> scores[row] > middle == truth[row]).count())
          .isGreaterThan(475);
      double[] gains = trees.gains();
      assertThat(gains[0] + gains[4]).isGreaterThan(0.75 * Arrays.stream(gains).sum());
    }
  }

  @Test
  void aScoreIsTheSameAloneInABatchAndAfterStoring() {
    float[][] training = noise(6, 400, 1);
    float[][] fresh = noise(6, 2500, 2);
    float[] odd = {Float.NaN, -0f, Float.MAX_VALUE, Float.NEGATIVE_INFINITY, -Float.MAX_VALUE};
    System.arraycopy(odd, 0, fresh[0], 0, odd.length);
    for (var learner : LEARNERS) {
      Trees trees = learner.apply(Binned.of(training, 256, NONE), rule(training));
      float[] batch = Trees.from(trees.fields()).predict(fresh, 2500);
      for (int row = 0; row < 2500; row += row < 10 ? 1 : 83) {
        float[][] alone = new float[6][1];
        for (int feature = 0; feature < 6; feature++) {
          alone[feature][0] = fresh[feature][row];
        }
        assertThat(trees.predict(alone, 1)[0]).isEqualTo(batch[row]);
      }
    }
  }

  @Test
  void pairsLearnAndScoreAsTheirTableDoes() {
    PairGrid grid = new PairGrid(noise(4, 30, 1), noise(3, 20, 2));
    int[] firsts = IntStream.range(0, 600).map(k -> k % 30).toArray();
    int[] seconds = IntStream.range(0, 600).map(k -> k / 30).toArray();
    float[][] columns = new float[7][600];
    for (int feature = 0; feature < 7; feature++) {
      for (int k = 0; k < 600; k++) {
        columns[feature][k] = grid.value(feature, firsts[k], seconds[k]);
      }
    }
    for (var learner : LEARNERS) {
      float[] expected =
          learner.apply(Binned.of(columns, 16, NONE), rule(columns)).predict(columns, 600);
      float[][] scores = new float[20][30];
      learner
          .apply(Binned.ofPairs(grid, firsts, seconds, 16, NONE), rule(columns))
          .addTo(grid, scores, NONE);
      for (int k = 0; k < 600; k++) {
        assertThat(scores[seconds[k]][firsts[k]]).isEqualTo(expected[k]);
      }
    }
  }

  @Test
  void theThreadCountChangesNothing() {
    float[][] columns = noise(12, 21_000, 1);
    Binned table = Binned.of(columns, 64, NONE);
    int threads = Parallel.threads();
    try {
      for (var learner : List.of(LEARNERS.get(0), LEARNERS.get(2))) {
        Parallel.limit(1);
        float[] alone = learner.apply(table, rule(columns)).predict(columns, 300);
        Parallel.limit(3);
        assertThat(learner.apply(table, rule(columns)).predict(columns, 300)).isEqualTo(alone);
      }
    } finally {
      Parallel.limit(threads);
    }
  }
}
