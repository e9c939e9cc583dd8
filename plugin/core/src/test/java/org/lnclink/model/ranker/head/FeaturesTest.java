package org.lnclink.model.ranker.head;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Ontology.Term;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.model.ranker.Studies;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.model.ranker.source.diseases.Diseases;
import org.lnclink.model.ranker.source.lncrnas.Lncrnas;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.Samples;

class FeaturesTest {
  private static RankerInputs inputs(
      Network network, @Nullable Ontology ontology, Similarity... views) {
    return new RankerInputs(
        network,
        Lncrnas.of(network, side(Side.LNCRNA, views), Progress.NONE),
        Diseases.of(network, ontology, side(Side.DISEASE, views), Progress.NONE));
  }

  private static List<Similarity> side(Side side, Similarity... views) {
    return List.of(views).stream().filter(view -> view.side() == side).toList();
  }

  private static Map<String, Double> of(RankerInputs inputs, int lncrna, int disease) {
    return of(inputs, inputs.network().cells(), inputs.literature().end(), lncrna, disease);
  }

  private static Map<String, Double> of(
      RankerInputs inputs, Cells visible, int now, int lncrna, int disease) {
    Features features = inputs.features(visible, now, Progress.NONE);
    Matrix row = new Matrix(1, features.width()).fill(Float.NaN);
    features.column(inputs.diseases().get(disease)).write(new int[] {lncrna}, row, 0);
    Map<String, Double> named = new LinkedHashMap<>();
    for (FeatureGroup group : features.groups()) {
      group.names().forEach(name -> named.put(name, (double) row.get(0, named.size())));
    }
    assertThat(named).hasSize(features.width());
    assertThat(named.values()).allMatch(Double::isFinite);
    return named;
  }

  private static void check(Map<String, Double> features, String name, double expected) {
    assertThat(features.get(name)).as(name).isCloseTo(expected, within(1e-4));
  }

  private static double tamed(double value) {
    return Math.copySign(Math.log1p(Math.abs(value)), value);
  }

  @Test
  void sparseFeaturesMatchTheirDenseDefinitionsOnBothSides() {
    Network network = Samples.random(14, 9, 0.35, 3);
    RankerInputs inputs = inputs(network, null);
    RealMatrix links = MatrixUtils.createRealMatrix(14, 9);
    for (int link = 0; link < network.cells().size(); link++) {
      links.setEntry(network.cells().rowOf(link), network.cells().columnOf(link), 1);
    }
    for (int pair = 0; pair < 14 * 9; pair += 5) {
      int i = pair / 9;
      int j = pair % 9;
      if (!network.cells().contains(i, j)) {
        Map<String, Double> features = of(inputs, i, j);
        checkSide(features, "disease", links, i, j);
        checkSide(features, "lncRNA", links.transpose(), j, i);
      }
    }
  }

  private static void checkSide(
      Map<String, Double> features, String side, RealMatrix a, int i, int j) {
    RealMatrix gram = a.transpose().multiply(a);
    RealMatrix inverse =
        MatrixUtils.inverse(
            gram.add(
                MatrixUtils.createRealIdentityMatrix(gram.getRowDimension()).scalarMultiply(10)));
    double count = a.getRowVector(i).getL1Norm();
    double cosines = 0;
    double squares = 0;
    double allSquares = 0;
    double confidence = 0;
    double ease = 0;
    double walk = 0;
    for (int k = 0; k < a.getColumnDimension(); k++) {
      double shared = k == j ? 0 : gram.getEntry(k, j);
      double cosine =
          shared == 0 ? 0 : shared / Math.sqrt(gram.getEntry(k, k) * gram.getEntry(j, j));
      allSquares += cosine * cosine;
      if (a.getEntry(i, k) == 1) {
        cosines += cosine / count;
        squares += cosine * cosine;
        confidence = Math.max(confidence, shared / (gram.getEntry(k, k) + 1));
        ease -= inverse.getEntry(k, j) / inverse.getEntry(j, j);
        for (int l = 0; l < a.getRowDimension(); l++) {
          if (a.getEntry(l, k) * a.getEntry(l, j) == 1) {
            walk += 1 / (count * gram.getEntry(k, k) * a.getRowVector(l).getL1Norm());
          }
        }
      }
    }
    check(features, "mean " + side + " cosine", cosines);
    check(
        features,
        "share of squared " + side + " cosines",
        squares == 0 ? 0 : Math.sqrt(squares / allSquares));
    check(features, "greatest " + side + " confidence", confidence);
    check(features, "EASE by " + side + ", light penalty", tamed(20 * ease));
    check(
        features,
        "three-step walk from the " + (side.equals("disease") ? "lncRNA" : "disease"),
        tamed(100 * walk));
  }

  @Test
  void aDiseaseOutsideTheCoreIsRegressedOnTheCoreAlone() {
    // The last disease has the fewest links, so without it the core is all the others.
    RankerInputs exact = inputs(Samples.matrix("1101", "1110", "0111", "1100", "1010"), null);
    RankerInputs cut =
        new RankerInputs(exact.network(), exact.literature(), exact.lncrnas(), exact.diseases(), 3);
    for (String feature :
        List.of("EASE by disease, light penalty", "EASE by disease, scaled rows")) {
      assertThat(of(exact, 1, 3).get(feature)).isPositive();
      check(of(cut, 1, 3), feature, of(exact, 1, 3).get(feature));
      assertThat(of(cut, 0, 2).get(feature))
          .isNotCloseTo(of(exact, 0, 2).get(feature), within(1e-3));
    }
  }

  @Test
  void hierarchySkipsTermsThatTheNetworkLacks() {
    // D0 > (between) > D1 > D2, and D0 > D3.
    Ontology ontology =
        new Ontology(
            List.of(
                Term.of("D0", ""),
                Term.of("between", "", 0),
                Term.of("D1", "", 1),
                Term.of("D2", "", 2),
                Term.of("D3", "", 0)),
            Samples.made());
    RankerInputs inputs = inputs(Samples.matrix("1010", "1000", "0001"), ontology);
    Map<String, Double> below = of(inputs, 0, 1);
    check(below, "linked descendants", tamed(1));
    check(below, "share of parents linked", 1);
    check(below, "unexplained parents", 0);
    check(below, "lncRNA's degree with ancestors", tamed(3));
    check(of(inputs, 1, 1), "unexplained parents", tamed(1));
    check(of(inputs, 2, 1), "linked siblings", tamed(1));
    check(of(inputs, 2, 2), "ancestors not linked", tamed(2));
    check(of(inputs, 2, 2), "ancestors neither linked nor implied", tamed(1));
  }

  @Test
  void similaritiesAreAveragedOverThoseThatHoldBothNames() {
    Similarity all =
        Samples.similarity(
            Side.DISEASE,
            new float[] {1, 0.2f, 0.5f},
            new float[] {0.2f, 1, 0},
            new float[] {0.5f, 0, 1});
    Similarity percent =
        Samples.similarity(Side.DISEASE, new float[] {100, 60}, new float[] {60, 100});
    Similarity sequences =
        Samples.similarity(Side.LNCRNA, new float[] {1, 0.7f}, new float[] {0.7f, 1});
    RankerInputs inputs =
        inputs(Samples.matrix("100", "010", "001"), null, all, percent, sequences);
    check(of(inputs, 0, 1), "greatest similarity", 0.4);
    check(of(inputs, 0, 2), "greatest similarity", 0.5);
    check(of(inputs, 0, 1), "greatest similarity to a linked lncRNA", 0.7);
    check(of(inputs, 0, 2), "greatest similarity to a linked lncRNA", 0);
  }

  @Test
  void aRoundBackInTimeSeesWhatWasKnownThen() {
    Network plain = Samples.random(20, 10, 0.4, 1);
    SplittableRandom random = new SplittableRandom(1);
    List<List<Paper>> papers = new ArrayList<>();
    for (int link = 0; link < plain.cells().size(); link++) {
      papers.add(
          random
              .ints(2, 2001, 2011)
              .mapToObj(year -> new Paper(year + "0" + random.nextInt(5), year))
              .toList());
    }
    RankerInputs whole = inputs(Studies.withPapers(plain, papers), null);
    Round round = Round.latest(whole, 1, random).get(0);
    int firstHidden =
        papers.stream()
            .flatMap(List::stream)
            .mapToInt(paper -> Integer.parseInt(paper.pubmedId()))
            .distinct()
            .sorted()
            .toArray()[round.now()];
    List<List<Paper>> earlier =
        papers.stream()
            .map(
                own ->
                    own.stream()
                        .filter(paper -> Integer.parseInt(paper.pubmedId()) < firstHidden)
                        .toList())
            .filter(own -> !own.isEmpty())
            .toList();
    RankerInputs then = inputs(Studies.withPapers(Samples.network(round.visible()), earlier), null);
    assertThat(round.hidden().size()).isPositive();
    for (int link = 0; link < round.hidden().size(); link++) {
      int i = round.hidden().rowOf(link);
      int j = round.hidden().columnOf(link);
      assertThat(of(whole, round.visible(), round.now(), i, j))
          .isEqualTo(of(then, i, j))
          .containsKey("lncRNA's recent papers");
    }
  }
}
