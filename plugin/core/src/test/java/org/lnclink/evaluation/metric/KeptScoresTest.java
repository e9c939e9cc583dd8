package org.lnclink.evaluation.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lnclink.runtime.Progress.NONE;

import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.model.baseline.DegreeProduct;
import org.lnclink.testing.Samples;

class KeptScoresTest {
  @Test
  void keptAndOtherDiseasesScoreAsTheModelDoes() {
    Network network = Samples.matrix("110", "011", "111", "010");
    PairScores model =
        new ModelScores(network.lncrnas(), network.diseases(), DegreeProduct.of(network));
    PairScores kept = KeptScores.of(model, network, new int[] {0, 2}, NONE);
    Cells all = network.cells();
    Cells ofKept = all.filter(k -> all.columnOf(k) != 1);
    assertThat(kept.of(ofKept, NONE)).isEqualTo(model.of(ofKept, NONE));
    assertThat(kept.of(all, NONE)).isEqualTo(model.of(all, NONE));
    assertThat(kept.ofDisease(1, NONE)).isEqualTo(model.ofDisease(1, NONE));
    assertThat(kept.ofDisease(2, NONE)).isSameAs(kept.ofDisease(2, NONE));
  }
}
