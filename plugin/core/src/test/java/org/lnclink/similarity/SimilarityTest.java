package org.lnclink.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;

class SimilarityTest {
  private static final Offset<Float> CLOSE = within(1e-6f);

  /** D0 has the parents a and root, so root is both one and two steps above it. */
  private static final Ontology ONTOLOGY =
      new Ontology(
          List.of(
              Term.of("X:0", "root"),
              Term.of("X:1", "a", 0),
              Term.of("X:2", "D0", 1, 0),
              Term.of("X:3", "D1", 1)),
          Samples.made());

  private static Similarity semantic(Ontology ontology, String... settings) {
    return SemanticSimilarity.compute(
        Samples.matrix("111"),
        ontology,
        Settings.of(SemanticSettings.class, settings),
        Progress.NONE);
  }

  private static Similarity gip(Network network, String... settings) {
    return GipSimilarity.compute(network, Settings.of(GipSettings.class, settings), Progress.NONE);
  }

  private static Similarity fuse(List<Similarity> views, String... settings) {
    return SimilarityFusion.fuse(views, Settings.of(FusionSettings.class, settings), Progress.NONE);
  }

  @Test
  void semanticTakesTheShortestWayToEachAncestor() {
    Similarity similarity = semantic(ONTOLOGY);
    // D0: 1 + ½ + ½. D1: 1 + ½ + ¼. Shared: a (½ + ½) and root (½ + ¼).
    assertThat(similarity.values()[0]).containsExactly(new float[] {1, 1.75f / 3.75f, 0}, CLOSE);
    assertThat(similarity.values()[2]).containsExactly(0, 0, 1);
    assertThat(similarity.provenance().seen()).isEmpty();
    assertThat(similarity.provenance().last().warnings())
        .containsExactly("The ontology lacks 1 of 3 diseases, such as \"D2\".");
  }

  @Test
  void semanticKeepsNothingBetweenWeightsOrOntologies() {
    Ontology flat =
        new Ontology(
            List.of(Term.of("X:0", "root"), Term.of("X:2", "D0", 0), Term.of("X:3", "D1", 0)),
            Samples.made());
    assertThat(semantic(ONTOLOGY).values()[0][1]).isCloseTo(1.75f / 3.75f, CLOSE);
    assertThat(semantic(ONTOLOGY, "weight=0.8").values()[0][1]).isCloseTo(3.04f / 5.04f, CLOSE);
    assertThat(semantic(flat).values()[0][1]).isCloseTo(1 / 3f, CLOSE);
  }

  @Test
  void semanticRefusesAnOntologyWithNoneOfTheDiseases() {
    Ontology other = new Ontology(List.of(Term.of("X:0", "root")), Samples.made());
    assertThatThrownBy(() -> semantic(other)).hasMessageContaining("has none of the 3 diseases");
  }

  @Test
  void functionalAveragesBestMatchesByName() {
    Similarity diseases =
        new Similarity(
            Side.DISEASE,
            "test",
            Names.of("D2", "D1", "D0"),
            new float[][] {{1, .6f, .2f}, {.6f, 1, .4f}, {.2f, .4f, 1}},
            Samples.made());
    Similarity functional =
        FunctionalSimilarity.compute(Samples.matrix("110", "001", "000"), diseases, Progress.NONE);
    // D0 → D2 is .2, D1 → D2 is .6, and D2 → D1 is .6.
    assertThat(functional.values()[0]).containsExactly(new float[] {1, 1.4f / 3, 0}, CLOSE);
    assertThat(functional.values()[1][0]).isEqualTo(functional.values()[0][1]);
    assertThat(functional.values()[2]).containsOnly(0);
    assertThat(functional.provenance().seen())
        .extracting(Provenance.Seen::stage)
        .containsExactly("Functional Similarity");
  }

  @Test
  void functionalFollowsItsDefinitionAcrossTiles() {
    Network network = Samples.random(150, 12, 0.2, 3);
    float[][] diseases = gip(network, "side=disease").values();
    float[][] values =
        FunctionalSimilarity.compute(network, gip(network, "side=disease"), Progress.NONE).values();
    for (int i = 0; i < 150; i++) {
      for (int j = 0; j < 150; j++) {
        int[] first = network.cells().inRow(i);
        int[] second = network.cells().inRow(j);
        float sum = bestMatches(diseases, first, second) + bestMatches(diseases, second, first);
        assertThat(values[i][j]).isCloseTo(sum / Math.max(1, first.length + second.length), CLOSE);
      }
    }
  }

  private static float bestMatches(float[][] similarity, int[] from, int[] to) {
    float sum = 0;
    for (int a : from) {
      float best = 0;
      for (int b : to) {
        best = Math.max(best, similarity[a][b]);
      }
      sum += best;
    }
    return sum;
  }

  @Test
  void gipScalesDistanceByTheMeanProfile() {
    Network network = Samples.matrix("110", "011", "000", "000");
    assertThat(gip(network).values()[0])
        .containsExactly(new float[] {1, (float) Math.exp(-2), 0, 0}, CLOSE);
    assertThat(gip(network).values()[2]).containsOnly(0);
    assertThat(gip(network, "side=disease", "bandwidth=2").values()[0][1])
        .isCloseTo((float) Math.exp(-2 * 0.75), CLOSE);
  }

  @Test
  void gipCanTreatEmptyProfilesAsThePapersDo() {
    float[] row = gip(Samples.matrix("110", "011", "000", "000"), "emptyAlike=true").values()[2];
    float far = (float) Math.exp(-2);
    assertThat(row).containsExactly(new float[] {far, far, 1, 1}, CLOSE);
  }

  @Test
  void fusionRulesLeaveOutAViewThatLacksAName() {
    Similarity first =
        Samples.similarity(
            Side.LNCRNA, new float[] {1, .8f, 0}, new float[] {.8f, 1, 0}, new float[] {0, 0, 1});
    Similarity second =
        new Similarity(
            Side.LNCRNA,
            "other",
            Names.of("L2", "L0", "L9"),
            new float[][] {{1, .4f, 0}, {.4f, 1, .3f}, {0, .3f, 1}},
            Samples.made());
    List<Similarity> views = List.of(first, second);
    assertThat(fuse(views).names().list()).containsExactly("L0", "L1", "L2", "L9");
    assertThat(fuse(views).values()[0]).containsExactly(1, .8f, .4f, .3f);
    assertThat(fuse(views, "rule=mean").values()[0]).containsExactly(1, .8f, .2f, .3f);
    assertThat(fuse(views, "rule=weighted", "weights=3, 1").values()[0])
        .containsExactly(new float[] {1, .8f, .1f, .3f}, CLOSE);
    assertThatThrownBy(() -> fuse(views, "rule=weighted", "weights=0,7 0,3"))
        .hasMessageContaining("must be 2 numbers");
  }

  @Test
  void fusionRefusesViewsOfDifferentSides() {
    Network network = Samples.matrix("10", "11");
    assertThatThrownBy(() -> fuse(List.of(gip(network), gip(network, "side=disease"))))
        .hasMessageContaining("compares diseases, but this input needs one that compares lncRNAs");
  }
}
