package org.lnclink.evaluation.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RankingTest {
  private static double[] of(double... values) {
    return values;
  }

  @Test
  void workedExampleWithoutTies() {
    // From the top: + − + −.
    Ranking ranking = Ranking.of(of(0.8, 0.35), of(0.1, 0.4));
    assertThat(ranking.auc()).isEqualTo(0.75);
    assertThat(ranking.averagePrecision()).isCloseTo((1 + 2.0 / 3) / 2, within(1e-12));
    assertThat(ranking.roc(4)).containsExactly(0.5, 0.5, 1, 1, 1);
    assertThat(ranking.precisionRecall(4)).containsExactly(1, 1, 1, 2.0 / 3, 2.0 / 3);
  }

  @Test
  void tiesCountHalfAndFormOneStep() {
    // From the top: +, then + + − tied, then −, then + − tied.
    Ranking ranking = Ranking.of(of(4, 3, 3, 1), of(3, 2, 1));
    assertThat(ranking.auc()).isCloseTo((3 + 2.5 + 2.5 + 0.5) / 12, within(1e-12));
    assertThat(ranking.averagePrecision())
        .isCloseTo((1 + 2 * 3.0 / 4 + 4.0 / 7) / 4, within(1e-12));
    assertThat(ranking.roc(6)).containsExactly(0.25, 0.5, 0.75, 0.75, 0.75, 0.875, 1);
  }

  @Test
  void equalScoresAreChance() {
    Ranking ranking = Ranking.of(of(0.0), of(-0.0, 0.0, -0.0));
    assertThat(ranking.auc()).isEqualTo(0.5);
    assertThat(ranking.averagePrecision()).isEqualTo(0.25);
  }

  @Test
  void aSingleClassHasNoAreas() {
    for (Ranking ranking : List.of(Ranking.of(of(1, 2), of()), Ranking.of(of(), of(1, 2)))) {
      assertThat(ranking.auc()).isNaN();
      assertThat(ranking.averagePrecision()).isNaN();
    }
    Confusion positivesOnly = new Confusion(3, 0, 0, 1);
    assertThat(positivesOnly.sensitivity()).isEqualTo(0.75);
    assertThat(positivesOnly.specificity()).isNaN();
    assertThat(positivesOnly.mcc()).isZero();
  }

  @Test
  void workedConfusion() {
    Confusion counts = new Confusion(6, 1, 3, 2);
    assertThat(counts.accuracy()).isEqualTo(0.75);
    assertThat(counts.sensitivity()).isEqualTo(0.75);
    assertThat(counts.specificity()).isEqualTo(0.75);
    assertThat(counts.precision()).isEqualTo(6.0 / 7);
    assertThat(counts.f1()).isEqualTo(0.8);
    assertThat(counts.mcc()).isCloseTo(16 / Math.sqrt(1120), within(1e-12));
    assertThat(new Confusion(0, 0, 5, 5).precision()).isZero();
  }

  @Test
  void areasEqualTheirDefinitions() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 100; trial++) {
      double[] positives = random.ints(random.nextInt(1, 20), 2, 9).asDoubleStream().toArray();
      double[] negatives = random.ints(random.nextInt(1, 40), 0, 11).asDoubleStream().toArray();
      double wins = 0;
      double precisions = 0;
      for (double score : positives) {
        wins += Arrays.stream(negatives).map(other -> (Math.signum(score - other) + 1) / 2).sum();
        double right = Arrays.stream(positives).filter(other -> other >= score).count();
        precisions += right / (right + Arrays.stream(negatives).filter(s -> s >= score).count());
      }
      Ranking ranking = Ranking.of(positives, negatives);
      assertThat(ranking.auc())
          .isCloseTo(wins / positives.length / negatives.length, within(1e-12));
      assertThat(ranking.averagePrecision())
          .isCloseTo(precisions / positives.length, within(1e-12));
    }
  }
}
