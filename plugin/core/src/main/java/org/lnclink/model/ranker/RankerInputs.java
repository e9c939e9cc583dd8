package org.lnclink.model.ranker;

import java.util.stream.IntStream;
import org.lnclink.data.Network;

/** Everything that features are computed from. */
record RankerInputs(Network network, Literature literature, Lncrnas lncrnas, Diseases diseases) {
  RankerInputs(Network network, Lncrnas lncrnas, Diseases diseases) {
    this(network, new Literature(network), lncrnas, diseases);
  }

  /** Whether any disease that has links is like this one at all. */
  boolean isLikeAnyLinked(Disease disease) {
    return IntStream.range(0, diseases.size())
        .anyMatch(k -> disease.similarity()[k] > 0 && network.cells().inColumn(k).length > 0);
  }
}
