package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.GcnSettings;
import org.lnclink.math.trees.Binned;
import org.lnclink.math.trees.Boosting;
import org.lnclink.math.trees.Forests;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.Negatives;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.split.Fold;
import smile.validation.metric.AUC;

/**
 * Holds our forests and oblivious booster to scikit-learn and CatBoost on one table. LNCLINK_PYTHON
 * names a Python that has them; without it the test is skipped.
 */
@Tag("accuracy")
class TreePeersTest {
  private static final Progress NONE = Progress.NONE;
  private static final int FOREST_TREES = 300;

  private record Labelled(float[][] columns, boolean[] labels) {
    static Labelled of(Embedding embedding, Cells links, Cells others) {
      float[][] lncrnas = embedding.vectors(Side.LNCRNA).rows();
      float[][] diseases = embedding.vectors(Side.DISEASE).rows();
      int width = lncrnas[0].length;
      int size = links.size() + others.size();
      Labelled table = new Labelled(new float[2 * width][size], new boolean[size]);
      for (int row = 0; row < size; row++) {
        table.labels[row] = row < links.size();
        Cells cells = table.labels[row] ? links : others;
        int cell = table.labels[row] ? row : row - links.size();
        for (int f = 0; f < width; f++) {
          table.columns[f][row] = lncrnas[cells.rowOf(cell)][f];
          table.columns[width + f][row] = diseases[cells.columnOf(cell)][f];
        }
      }
      return table;
    }

    String write(Path file) throws IOException {
      List<StringBuilder> lines = new ArrayList<>();
      for (int row = 0; row < labels.length; row++) {
        lines.add(new StringBuilder(labels[row] ? "1" : "0"));
        for (float[] column : columns) {
          lines.get(row).append('\t').append(column[row]);
        }
      }
      return Files.write(file, lines).toString();
    }

    Trees fit(String learner) {
      Forests.Options forest = new Forests.Options(FOREST_TREES, 10, 1, 0);
      Boosting.Options booster = new Boosting.Options(800, 0.1, 3, 1, 5, 1);
      return switch (learner) {
        case "random forest" ->
            Forests.random(Binned.of(columns, 256, NONE), labels, forest, 1, NONE);
        case "extra trees" -> Forests.extra(Binned.of(columns, 256, NONE), labels, forest, 1, NONE);
        default -> Boosting.oblivious(Binned.of(columns, 33, NONE), labels, null, booster, 1, NONE);
      };
    }

    double auc(Trees trees) {
      float[] scores = trees.predict(columns, labels.length);
      return AUC.of(
          IntStream.range(0, scores.length).map(row -> labels[row] ? 1 : 0).toArray(),
          IntStream.range(0, scores.length).mapToDouble(row -> scores[row]).toArray());
    }
  }

  private static Path script() {
    Path script = Path.of("test/benchmarks/peers/trees.py");
    return Files.exists(script) ? script : Path.of("../..").resolve(script);
  }

  @ParameterizedTest
  @ValueSource(strings = {"d1", "d2"})
  void aucIsWithinAHundredth(String name, @TempDir Path folder) throws Exception {
    String python = System.getenv("LNCLINK_PYTHON");
    assumeTrue(python != null, "LNCLINK_PYTHON is not set");
    BenchmarkSet set = BenchmarkSet.load(name);
    Fold fold = set.fold(1);
    Network network = fold.training();
    Embedding embedding =
        GcnAttention.train(
                network,
                List.of(
                    GipSimilarity.compute(network, Settings.of(GipSettings.class), NONE),
                    set.diseaseSimilarity()),
                Settings.of(GcnSettings.class),
                NONE)
            .embedding();
    Cells negatives = Negatives.sample(network, network.cells().size(), new SplittableRandom(1));
    Labelled training = Labelled.of(embedding, network.cells(), negatives);
    Labelled test = Labelled.of(embedding, fold.exam().hidden(), fold.exam().sampled());

    Path errors = folder.resolve("errors.txt");
    Process peer =
        new ProcessBuilder(
                python,
                script().toString(),
                training.write(folder.resolve("training.tsv")),
                test.write(folder.resolve("test.tsv")),
                Integer.toString(FOREST_TREES))
            .redirectError(errors.toFile())
            .start();
    List<String> lines = peer.inputReader(StandardCharsets.UTF_8).lines().toList();
    assertThat(peer.waitFor()).as(Files.readString(errors)).isZero();
    assertThat(lines).hasSize(3);

    int threads = Parallel.threads();
    try {
      Parallel.limit(1);
      for (String line : lines) {
        String[] theirs = line.split("\t");
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Trees trees = training.fit(theirs[0]);
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        double auc = test.auc(trees);
        System.out.printf(
            Locale.ROOT,
            "%s, %s: AUC %.4f in %.2f s; the peer's %.4f in %.2f s%n",
            name,
            theirs[0],
            auc,
            nanos / 1e9,
            Double.valueOf(theirs[1]),
            Double.valueOf(theirs[2]));
        assertThat(auc).as(theirs[0]).isCloseTo(Double.parseDouble(theirs[1]), within(0.01));
      }
    } finally {
      Parallel.limit(threads);
    }
  }
}
