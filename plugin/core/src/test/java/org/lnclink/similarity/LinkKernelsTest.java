package org.lnclink.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.association.AssociationNetwork;
import org.lnclink.association.Naming;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.SimilarityTableSettings;
import org.lnclink.io.matrix.TableToSimilarity;
import org.lnclink.io.table.TableFiles;
import org.lnclink.provenance.Sketch;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Shared;

class LinkKernelsTest {
  private static final int DISEASES = 70;

  private static Network network(double density) {
    return Samples.random(120, DISEASES, density, 1);
  }

  private static Cells training(Network network) {
    SplittableRandom random = new SplittableRandom(2);
    return network.cells().filter(link -> random.nextInt(5) > 0);
  }

  private static float[][] matrix(int size, ToDoubleBiFunction<Integer, Integer> cell) {
    float[][] values = new float[size][size];
    for (int i = 0; i < size; i++) {
      values[i][i] = 1;
      for (int j = 0; j < i; j++) {
        values[i][j] = (float) cell.applyAsDouble(i, j);
        values[j][i] = values[i][j];
      }
    }
    return values;
  }

  /** Like a semantic similarity from MeSH, it is zero for most pairs. */
  private static float[][] sparseView(int size) {
    SplittableRandom random = new SplittableRandom(3);
    return matrix(size, (i, j) -> random.nextInt(3) == 0 ? random.nextDouble() : 0);
  }

  private static float[][] gip(Cells links, Side side, double bandwidth) {
    GipSettings settings = Settings.of(GipSettings.class, "bandwidth=" + bandwidth).on(side);
    return GipSimilarity.compute(Samples.network(links), settings, Progress.NONE).values();
  }

  private static float[][] cosine(Cells links, Side side) {
    int[][] of = links.neighbours(side);
    return matrix(
        of.length,
        (i, j) ->
            Arrays.stream(of[i]).filter(k -> Arrays.binarySearch(of[j], k) >= 0).count()
                / Math.sqrt(Math.max(1, of[i].length * of[j].length)));
  }

  /**
   * Each kernel of some links as published sets ship it, by a name that starts with the kernel's.
   */
  private static Map<String, float[][]> shipped(Cells links, Side side) {
    Map<String, float[][]> kernels =
        new TreeMap<>(Map.of("GIP", gip(links, side, 1), "cosine", cosine(links, side)));
    int size = links.neighbours(side).length;
    float[][] other = sparseView(size);
    Map<String, DoubleBinaryOperator> rules =
        Map.of(
            "whole", (kernel, view) -> kernel,
            "rounded", (kernel, view) -> Math.rint(100 * kernel) / 100,
            "in the gaps", (kernel, view) -> view > 0 ? view : kernel,
            "in the gaps, rounded",
                (kernel, view) -> Math.rint(1000 * (view > 0 ? view : kernel)) / 1000,
            "mean", (kernel, view) -> (kernel + view) / 2,
            "weighted", (kernel, view) -> 0.3 * kernel + 0.7 * view);
    Map<String, float[][]> all = new TreeMap<>();
    kernels.forEach(
        (name, kernel) ->
            rules.forEach(
                (rule, fuse) ->
                    all.put(
                        name + " " + rule,
                        matrix(size, (i, j) -> fuse.applyAsDouble(kernel[i][j], other[i][j])))));
    all.put("GIP narrow", gip(links, side, 3));
    all.put("GIP wide", gip(links, side, 0.3));
    if (side == Side.LNCRNA) {
      Similarity diseases = Samples.similarity(Side.DISEASE, sparseView(DISEASES));
      float[][] functional =
          FunctionalSimilarity.compute(Samples.network(links), diseases, Progress.NONE).values();
      all.put("functional whole", functional);
      all.put(
          "functional with GIP",
          matrix(size, (i, j) -> (functional[i][j] + kernels.get("GIP")[i][j]) / 2));
    }
    return all;
  }

  private static Optional<String> find(
      Network network, Side side, float[][] values, Cells harmless) {
    return LinkKernels.find(
        Sketch.of("", side, network.names(side), values), network, network.cells(), harmless);
  }

  @ParameterizedTest
  @CsvSource({
    "0.03, DISEASE",
    "0.06, DISEASE",
    "0.15, DISEASE",
    "0.03, LNCRNA",
    "0.06, LNCRNA",
    "0.15, LNCRNA"
  })
  void aKernelOfAllLinksIsFoundAndOneOfTheTrainingLinksIsNot(double density, Side side) {
    Network network = network(density);
    Cells training = training(network);
    shipped(network.cells(), side)
        .forEach(
            (name, values) -> {
              Optional<String> found = find(network, side, values, training);
              assertThat(found).as(name).isPresent();
              if (name.endsWith("whole") && !name.startsWith("functional")) {
                assertThat(name).startsWith(found.orElseThrow());
              }
            });
    shipped(training, side)
        .forEach(
            (name, values) -> assertThat(find(network, side, values, training)).as(name).isEmpty());
  }

  @Test
  void heldOutDiseasesTellWhichLinksAKernelHasSeen() {
    Network network = network(0.06);
    Cells training = network.cells().filter(link -> network.cells().columnOf(link) % 5 > 0);
    assertThat(find(network, Side.DISEASE, gip(network.cells(), Side.DISEASE, 1), training))
        .contains("GIP");
    shipped(training, Side.DISEASE)
        .forEach(
            (name, values) ->
                assertThat(find(network, Side.DISEASE, values, training)).as(name).isEmpty());
  }

  @Test
  void someOfTheNamesInAnotherOrderAndCaseAreEnough() {
    Network network = network(0.06);
    Names some =
        Names.of(
            IntStream.range(0, DISEASES / 2).mapToObj(k -> "d" + (DISEASES - 1 - 2 * k)).toList());
    float[][] values =
        Samples.similarity(Side.DISEASE, gip(network.cells(), Side.DISEASE, 1)).on(some);
    assertThat(
            LinkKernels.find(
                Sketch.of("", Side.DISEASE, some, values),
                network,
                network.cells(),
                training(network)))
        .contains("GIP");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.3, 0.6})
  void knowingWhatCausesTheLinksIsNoLeak(double density) {
    SplittableRandom random = new SplittableRandom(4);
    Network grouped = Samples.grouped(200, DISEASES, 4, density, density / 20, 1);
    requireNone(
        grouped,
        Samples.similarity(
            Side.DISEASE,
            matrix(DISEASES, (i, j) -> (i % 4 == j % 4 ? 0.6 : 0) + 0.4 * random.nextDouble())));

    double[] places = random.doubles(DISEASES).toArray();
    Cells.Builder near = Cells.builder(300, DISEASES);
    for (int i = 0; i < 300; i++) {
      for (int j = 0; j < DISEASES; j++) {
        if (random.nextDouble() < density * Math.exp(-30 * Math.pow(i / 300.0 - places[j], 2))) {
          near.add(i, j);
        }
      }
    }
    requireNone(
        Samples.network(near.build()),
        Samples.similarity(
            Side.DISEASE,
            matrix(DISEASES, (i, j) -> Math.exp(-15 * Math.pow(places[i] - places[j], 2)))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"d1", "d2", "d3"})
  void theBenchmarksSemanticSimilaritiesPassUnlessGipIsFusedIn(String set) {
    Network network =
        AssociationNetwork.build(
                List.of(TableFiles.read(Shared.file("benchmarks/" + set + "/associations.tsv"))),
                Naming.NONE,
                Settings.of(NetworkSettings.class),
                Progress.NONE)
            .network();
    Similarity semantic =
        TableToSimilarity.convert(
            TableFiles.read(Shared.file("benchmarks/" + set + "/disease-similarity.tsv")),
            Settings.of(SimilarityTableSettings.class),
            Progress.NONE);
    requireNone(network, semantic);
    Similarity gip =
        GipSimilarity.compute(
            network, Settings.of(GipSettings.class).on(Side.DISEASE), Progress.NONE);
    for (String rule : List.of("paper", "mean")) {
      Similarity fused =
          SimilarityFusion.fuse(
              List.of(semantic, gip),
              Settings.of(FusionSettings.class, "rule=" + rule),
              Progress.NONE);
      assertThat(find(network, Side.DISEASE, fused.on(network.diseases()), training(network)))
          .as(rule)
          .contains("GIP");
    }
  }

  private static void requireNone(Network network, Similarity similarity) {
    for (Cells harmless : List.of(training(network), network.cells().filter(link -> false))) {
      assertThat(find(network, Side.DISEASE, similarity.on(network.diseases()), harmless))
          .isEmpty();
    }
  }
}
