package org.lnclink.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Step;
import org.lnclink.runtime.Memory;
import org.lnclink.testing.Samples;

class ValuesTest {
  @Test
  void namesMatchAcrossCaseHyphensAndSpacesUnlessThatIsAmbiguous() {
    Names names = Names.of("CDKN2B-AS1", "colon cancer", "Dancr", "DANCR");
    assertThat(names.indexOf("cdkn2b\u2011as1")).isZero();
    assertThat(names.indexOf(" Colon\u00a0 Cancer\u200b")).isEqualTo(1);
    assertThat(names.indexOf("DANCR")).isEqualTo(3);
    assertThat(names.indexOf("dancr")).isEqualTo(Names.ABSENT);
  }

  @Test
  void linksMoveBetweenMatricesByName() {
    Links links = Samples.links("a~x", "b~y", "c~x").links();
    Cells moved = links.on(Names.of("c", "b"), Names.of("y", "z", "x"));
    assertThat(moved.neighbours(Side.LNCRNA)).isDeepEqualTo(new int[][] {{2}, {0}});
    assertThat(moved.neighbours(Side.DISEASE)).isDeepEqualTo(new int[][] {{1}, {}, {0}});
  }

  @Test
  void provenanceKeepsTheFirstStageThatSawTheLinks() {
    Network network = Samples.matrix("11");
    Provenance kernel = Provenance.of("Kernel").read(network).build();
    Provenance later = Provenance.of("Later").read(kernel).readNames(network).build();
    assertThat(later.seen()).containsExactly(new Provenance.Seen("Kernel", network.links()));
    assertThat(later.steps()).extracting(Step::stage).containsExactly("Test", "Kernel", "Later");
  }

  @Test
  void aNetworkHasSeenExactlyItsOwnLinks() {
    Provenance fromAll = Provenance.of("Hold Out").read(Samples.matrix("11")).build();
    Network training = Network.of(Samples.matrix("10").links(), fromAll);
    assertThat(training.provenance().seen())
        .containsExactly(new Provenance.Seen("Hold Out", training.links()));
  }

  @Test
  void aMatrixThatCannotFitIsRefusedWithItsSize() {
    assertThatThrownBy(() -> Memory.requireMatrices("A kernel", 1, 500_000, 500_000))
        .hasMessageContaining("A kernel of 500000 × 500000 needs a Java heap of about 1330.5 GB");
  }
}
