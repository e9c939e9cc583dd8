package org.lnclink.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.testing.Samples;

class NegativesTest {
  @ParameterizedTest
  @ValueSource(ints = {10, 300, 10_000})
  void avoidsLinksAndReservedPairs(int wanted) {
    Network open = Samples.random(30, 20, 0.1, 1);
    BitSet firstTwo = BitSet.valueOf(new long[] {3});
    Network network =
        new Network(
            open.links(),
            open.termIds(),
            Collections.nCopies(open.cells().size(), List.of()),
            new Network.Reserved(firstTwo, firstTwo),
            Samples.made());
    long free = IntStream.range(0, 600).filter(k -> network.mayBeNegative(k / 20, k % 20)).count();

    Cells sample = Negatives.sample(network, wanted, new SplittableRandom(1));

    assertThat(Negatives.available(network)).isEqualTo(free);
    assertThat(sample.size()).isEqualTo(Math.min(wanted, free));
    assertThat(IntStream.range(0, sample.size()))
        .allMatch(k -> network.mayBeNegative(sample.rowOf(k), sample.columnOf(k)));
  }
}
