package org.lnclink.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.testing.Samples;

class RandomWalkTest {
  @Test
  void solvesASmallGraph() {
    // L0 – D0 – D1 is a path with equal weights. At restart ½, p(L0 → D1) = p(D1 → L0) = 1/12.
    Similarity alike = Samples.similarity(Side.DISEASE, new float[] {1, 1}, new float[] {1, 1});
    Nearest diseases = Nearest.of(alike, alike.names(), 10);
    RandomWalk walk =
        new RandomWalk(Samples.matrix("10").cells(), Nearest.none(1), diseases, 0.5, 1);
    assertThat(walk.scores(1)[0][0]).isCloseTo(1.5f / 12 + 0.5f / 12, within(1e-3f));
  }

  @Test
  void scoresADiseaseAloneAsInABlock() {
    Cells links = Samples.random(30, 20, 0.2, 1).cells();
    RandomWalk walk = new RandomWalk(links, Nearest.none(30), Nearest.none(20), 0.3, 0.05);
    assertThat(walk.scores(3, 7, 11)[1]).isEqualTo(walk.scores(7)[0]);
  }

  @Test
  void findsNeighboursByName() {
    Similarity similarity =
        Samples.similarity(
            Side.DISEASE,
            new float[] {1, 0.2f, 0.7f, 0.5f},
            new float[] {0.2f, 1, 0, 0},
            new float[] {0.7f, 0, 1, 0},
            new float[] {0.5f, 0, 0, 1});
    Nearest nearest = Nearest.of(similarity, Names.of("D3", "other", "D1", "D0", "D2"), 2);
    assertThat(nearest.nodes()).isDeepEqualTo(new int[][] {{3}, {}, {3}, {4, 0}, {3}});
    assertThat(nearest.weights()[3]).containsExactly(0.7f, 0.5f);
  }
}
