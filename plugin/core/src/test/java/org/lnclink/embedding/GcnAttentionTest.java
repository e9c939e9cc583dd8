package org.lnclink.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.embedding.GcnSettings.Layer;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.neural.Parameters;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.GipSettings;
import org.lnclink.similarity.GipSimilarity;
import org.lnclink.testing.Gradients;
import org.lnclink.testing.Samples;

class GcnAttentionTest {
  private static final Progress NONE = Progress.NONE;

  /** Nodes 1 and 3 are twins, and node 0 has no neighbour and no diagonal. */
  private static final float[][] TWINS = {
    {0, 0, 0, 0, 0},
    {0, 1, .5f, 1, .2f},
    {0, .5f, 1, .5f, 0},
    {0, 1, .5f, 1, .2f},
    {0, .2f, 0, .2f, 1}
  };

  private static final float[][] CHAIN = {
    {1, .9f, 0, 0, 0},
    {.9f, 1, .3f, 0, 0},
    {0, .3f, 1, .6f, 0},
    {0, 0, .6f, 1, .4f},
    {0, 0, 0, .4f, 1}
  };

  private static GcnSettings settings(String assignments) {
    return Settings.of(GcnSettings.class, assignments.split(" "));
  }

  private static List<Similarity> gip(Network network) {
    GipSettings settings = Settings.of(GipSettings.class);
    return List.of(
        GipSimilarity.compute(network, settings.on(Side.DISEASE), NONE),
        GipSimilarity.compute(network, settings.on(Side.LNCRNA), NONE));
  }

  @Test
  void groupsPropagateAsTheWholeNormalisedMatrixDoes() {
    ViewGraph graph = ViewGraph.of(TWINS, Layer.GCN, NONE);
    assertThat(graph.groups()).isEqualTo(4);
    Matrix features = graph.means(Matrix.wrap(5, 1, new float[] {7, 1, 2, 3, 4}));
    Matrix ofNodes = new Matrix(5, 1);
    graph.spread(graph.propagate(features, false, new Matrix(4, 1)), ofNodes);
    // The degrees of nodes 1 to 4 are 2.7, 2, 2.7 and 1.4.
    double twin = 4 / 2.7 + 0.5 * 2 / Math.sqrt(2.7 * 2) + 0.2 * 4 / Math.sqrt(2.7 * 1.4);
    double second = 0.5 * 4 / Math.sqrt(2.7 * 2) + 2 / 2.0;
    double last = 0.2 * 4 / Math.sqrt(2.7 * 1.4) + 4 / 1.4;
    double mean = (2 * twin + second + last) / 4;
    assertThat(ofNodes.data())
        .containsExactly(
            new float[] {(float) mean, (float) twin, (float) second, (float) twin, (float) last},
            within(1e-5f));
  }

  @Test
  void graphAttentionIsASoftmaxWeightedBySimilarity() {
    Parameters parameters = new Parameters();
    ViewGraph graph = ViewGraph.of(new float[][] {{1, .5f}, {.5f, 1}}, Layer.GAT, NONE);
    GraphAttention layer = new GraphAttention(parameters, graph, 1, new SplittableRandom(1), NONE);
    parameters.all().get(0).value().fill(1);
    parameters.all().get(1).value().fill(0);
    parameters.all().get(2).value().fill(1);
    Matrix output = layer.forward(Matrix.wrap(2, 1, new float[] {1, -3}), true);
    // Node 0 scores itself 1 + 1 and its neighbour 0.2 (1 − 3).
    double self = Math.exp(2);
    double neighbour = 0.5 * Math.exp(-0.4);
    assertThat((double) output.get(0, 0))
        .isCloseTo((self - 3 * neighbour) / (self + neighbour), within(1e-5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "layers=2",
        "layers=1",
        "layers=3",
        "attention=false",
        "convolution=false",
        "attention=false convolution=false",
        "layer=gat",
        "layer=graph-sage"
      })
  void gradientsMatchDifferences(String variant) {
    GcnSettings settings = settings("width=6 filters=4 " + variant);
    SplittableRandom random = new SplittableRandom(3);
    Parameters parameters = new Parameters();
    List<ViewGraph> graphs =
        List.of(
            ViewGraph.of(TWINS, settings.layer(), NONE),
            ViewGraph.of(CHAIN, settings.layer(), NONE),
            ViewGraph.isolated(5));
    Matrix features = Matrix.gaussian(5, 6, random).scale(3);
    SideEncoder encoder = new SideEncoder(parameters, graphs, features, settings, random, NONE);
    Matrix direction = Matrix.gaussian(5, settings.embeddingWidth(), random);
    encoder.forward();
    encoder.backward(direction);
    if (!settings.convolution()) {
      // Without the convolution its bias is not trained.
      parameters.all().get(parameters.all().size() - 1).gradient().fillRows(direction.columnSums());
    }
    Gradients.check(parameters, () -> encoder.forward().dot(direction));
  }

  @Test
  void theLossIsTheMeanSquaredErrorOutsideReservedCells() {
    Network plain = Samples.matrix("1010", "0100", "0000", "1101");
    Network network =
        new Network(
            plain.links(),
            plain.termIds(),
            Collections.nCopies(plain.cells().size(), List.of()),
            new Network.Reserved(BitSet.valueOf(new long[] {4}), BitSet.valueOf(new long[] {8})),
            Samples.made());
    SplittableRandom random = new SplittableRandom(1);
    Matrix u = Matrix.gaussian(4, 3, random);
    Matrix v = Matrix.gaussian(4, 3, random);
    Matrix products = u.timesTransposed(v);
    double sum = 0;
    for (int i = 0; i < 4; i++) {
      for (int j = 0; j < 4; j++) {
        double error = products.get(i, j) - (network.cells().contains(i, j) ? 1 : 0);
        sum += network.reserved().contains(i, j) ? 0 : error * error;
      }
    }
    Reconstruction loss = new Reconstruction(network);
    assertThat(loss.evaluate(u, v)).isCloseTo(sum / 9, within(1e-5));
    Gradients.check("lncRNAs", u, loss.lncrnaGradient(), () -> loss.evaluate(u, v));
    loss.evaluate(u, v);
    Gradients.check("diseases", v, loss.diseaseGradient(), () -> loss.evaluate(u, v));
  }

  @Test
  void learnsTheLinksAndReportsEveryViewOnAnyThreadCount() {
    Network network = Samples.grouped(60, 40, 4, 0.6, 0.02, 1);
    Similarity partial =
        new Similarity(
            Side.LNCRNA, "GIP", Names.of("l9", "L2", "x", "L4", "L0"), CHAIN, Samples.made());
    List<Similarity> views = List.of(gip(network).get(0), gip(network).get(1), partial);
    GcnSettings settings = settings("width=16 filters=8 epochs=150 rate=0.01");
    GcnAttention.Result result = GcnAttention.train(network, views, settings, NONE);

    double density = network.cells().size() / 2400.0;
    assertThat(result.lossCurve().size()).isEqualTo(150);
    assertThat(result.lossCurve().number(149, 1)).isLessThan(0.7 * density * (1 - density));
    assertThat(result.embedding().vectors(Side.DISEASE).width()).isEqualTo(8);
    assertThat(result.embedding().provenance().last().warnings())
        .containsExactly("The GIP similarity lacks 56 of 60 lncRNAs, such as \"L1\".");
    Table weights = result.viewWeights();
    assertThat(weights.size()).isEqualTo(6);
    assertThat(weights.text(2, 1)).isEqualTo("GIP (2)");
    assertThat(weights.number(0, 4) + weights.number(2, 4)).isCloseTo(1, within(1e-6));

    int threads = Parallel.threads();
    try {
      Parallel.limit(threads == 1 ? 3 : 1);
      GcnAttention.Result again = GcnAttention.train(network, views, settings, NONE);
      assertThat(again.embedding().vectors(Side.LNCRNA).rows())
          .isDeepEqualTo(result.embedding().vectors(Side.LNCRNA).rows());
    } finally {
      Parallel.limit(threads);
    }
  }

  @Test
  void aSideWithoutViewsIsEmbeddedWithAWarning() {
    Network network = Samples.random(8, 6, 0.3, 1);
    GcnAttention.Result result =
        GcnAttention.train(network, gip(network).subList(0, 1), settings("epochs=2"), NONE);
    assertThat(result.embedding().vectors(Side.LNCRNA).rows()).hasNumberOfRows(8);
    assertThat(result.embedding().provenance().last().warnings())
        .singleElement()
        .asString()
        .contains("no lncRNA similarity");
    assertThatThrownBy(() -> GcnAttention.train(network, List.of(), settings("epochs=2"), NONE))
        .isInstanceOf(InputException.class);
  }

  @Test
  void stopsWhenCancelled() {
    Network network = Samples.random(8, 6, 0.3, 1);
    Progress halfway =
        new Progress() {
          private volatile double done;

          @Override
          public void show(double fraction, String message) {
            done = fraction;
          }

          @Override
          public boolean cancelled() {
            return done >= 0.5;
          }
        };
    assertThatThrownBy(
            () -> GcnAttention.train(network, gip(network), settings("epochs=4"), halfway))
        .isInstanceOf(CancellationException.class);
  }
}
