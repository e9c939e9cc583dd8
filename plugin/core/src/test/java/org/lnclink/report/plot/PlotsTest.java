package org.lnclink.report.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Table;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnAttention;
import org.lnclink.embedding.Sdne;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.model.ranker.feature.Importance;
import org.lnclink.model.stack.StackingEnsemble;
import org.lnclink.runtime.Progress;
import org.lnclink.testing.Samples;

class PlotsTest {
  private static Vectors vectors(String prefix, int count) {
    SplittableRandom random = new SplittableRandom(count);
    float[][] rows = new float[count][];
    Arrays.setAll(rows, i -> new float[] {10 * (i % 3) + random.nextFloat(), random.nextFloat()});
    return new Vectors(Samples.names(prefix, count), rows);
  }

  /** The number of pixels in the first series' colour. */
  private static long inked(Plot plot) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(plot.png()));
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return Arrays.stream(pixels).filter(rgb -> rgb == Style.colour(0).getRGB()).count();
  }

  @Test
  void drawsTheTablesOfTheStages() throws IOException {
    Table loss =
        Table.builder(Sdne.LOSS_COLUMNS)
            .row("lncrna", 1, 90, 0, 0, 0)
            .row("lncrna", 2, 1, 0, 0, 0)
            .build();
    Table weights =
        Table.builder(GcnAttention.VIEW_WEIGHT_COLUMNS).row("lncrna", "GIP", 1, 0.4, 1).build();
    Table importance = Table.builder(Importance.COLUMNS).row("degree", 1, "g", "known").build();
    Table learners =
        Table.builder(StackingEnsemble.SCORE_COLUMNS).row("forest", 1, 0.9, "").build();
    for (Plot plot :
        List.of(
            Plots.loss(loss),
            Plots.viewWeights(weights),
            Plots.featureImportance(importance),
            Plots.baseLearners(learners))) {
      assertThat(inked(plot)).as(plot.title()).isGreaterThan(2000);
    }
  }

  @Test
  void emptyTablesGiveEmptyPlots() throws IOException {
    for (Plot plot :
        List.of(
            Plots.loss(Table.builder(Sdne.LOSS_COLUMNS).build()),
            Plots.featureImportance(Table.builder(Importance.COLUMNS).build()),
            EvaluationPlots.roc(Table.builder(Evaluation.CURVE_COLUMNS).build()))) {
      assertThat(inked(plot)).as(plot.title()).isZero();
    }
  }

  @Test
  void aHeatMapPutsAlikeNamesTogether() {
    float[][] values = new float[12][12];
    for (int cell = 0; cell < 144; cell++) {
      values[cell / 12][cell % 12] = cell / 12 % 3 == cell % 3 ? 0.9f : 0.1f;
    }
    int[] order = HeatMap.clustered(values, IntStream.range(0, 12).toArray());
    assertThat(order).containsExactlyInAnyOrder(IntStream.range(0, 12).toArray());
    assertThat(IntStream.range(1, 12).filter(k -> order[k] % 3 != order[k - 1] % 3)).hasSize(2);
    assertThat(Plots.heatMap(Samples.similarity(Side.DISEASE, values), Progress.NONE).subtitle())
        .contains("12 diseases");
  }

  @Test
  void aMapKeepsNeighboursTogether() {
    double[][] distances = new double[30][30];
    for (int cell = 0; cell < 900; cell++) {
      int a = cell / 30;
      int b = cell % 30;
      distances[a][b] = a == b ? 0 : a % 3 == b % 3 ? 1 : 50;
    }
    double[][] points = Maps.place(distances, new SplittableRandom(1), Progress.NONE);
    for (int a = 0; a < 30; a++) {
      double[] own = points[a];
      List<Integer> nearest =
          IntStream.range(0, 30)
              .boxed()
              .sorted(
                  Comparator.comparingDouble(
                      b -> Math.hypot(points[b][0] - own[0], points[b][1] - own[1])))
              .limit(3)
              .map(b -> b % 3)
              .toList();
      assertThat(nearest).containsOnly(a % 3);
    }
  }

  @Test
  void mapsFollowTheirSeed() {
    Embedding embedding = Embedding.of("test", vectors("L", 24), vectors("D", 2), Samples.made());
    Network network = Samples.random(24, 2, 0.3, 1);
    assertThat(Maps.embedding(embedding, 1, Progress.NONE).png())
        .isEqualTo(Maps.embedding(embedding, 1, Progress.NONE).png())
        .isNotEqualTo(Maps.embedding(embedding, 2, Progress.NONE).png());
    assertThat(Maps.pairs(network, List.of(embedding), 1, Progress.NONE).png())
        .isEqualTo(Maps.pairs(network, List.of(embedding), 1, Progress.NONE).png());
  }

  @Test
  void anSvgIsWellFormedKeepsNamesAsTextAndRepeatsItsBytes() throws Exception {
    String name = "<a> & \"β\"";
    Plot plot =
        Plots.baseLearners(
            Table.builder(StackingEnsemble.SCORE_COLUMNS).row(name, 1, 0.9, "").build());
    byte[] file = plot.svg().getBytes(StandardCharsets.UTF_8);
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(file))
                .getDocumentElement()
                .getTextContent())
        .contains(name, "Base learners");
    assertThat(plot.svg().getBytes(StandardCharsets.UTF_8)).isEqualTo(file);
  }

  @Test
  void importanceAddsUpBySourceWithinAHead() {
    Table importance =
        Table.builder(Importance.COLUMNS)
            .row("a", 0.4, "papers", "known")
            .row("b", 0.35, "loci", "known")
            .row("c", 0.25, "loci", "known")
            .row("a", 1, "loci", "new")
            .build();
    assertThat(Plots.sourceImportance(importance).svg())
        .containsSubsequence("known: loci", "known: papers", "new: loci")
        .contains(">0.600<", ">0.400<", ">1.000<");
  }
}
