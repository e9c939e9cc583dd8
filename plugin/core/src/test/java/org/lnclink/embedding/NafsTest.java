package org.lnclink.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.Cancelling;
import org.lnclink.testing.LinkProfiles;
import org.lnclink.testing.Samples;
import org.lnclink.testing.Threads;

class NafsTest {
  private static final Network SPARSE = Samples.random(150, 20, 0.05, 1);

  private static Nafs.Result embed(Network network, Progress progress, String... settings) {
    return Nafs.embed(
        network,
        LinkProfiles.similarity(network, Side.LNCRNA),
        LinkProfiles.similarity(network, Side.DISEASE),
        Settings.of(NafsSettings.class, settings),
        progress);
  }

  private static float[][] rows(Embedding embedding) {
    return ArrayUtils.addAll(
        embedding.vectors(Side.LNCRNA).rows(), embedding.vectors(Side.DISEASE).rows());
  }

  private static float[] first(Network network, String... settings) {
    return rows(embed(network, Progress.NONE, settings).global())[0];
  }

  @Test
  void oneLinkByCosine() {
    // Hop 0 is (0, 1) and hop 1 is (½, ½), so the cosines are 1 and √½.
    float weight = (float) (1 / (1 + Math.exp(1 - Math.sqrt(0.5))));
    assertThat(first(Samples.matrix("1"), "hops=1"))
        .containsExactly(new float[] {weight / 2, 1 - weight / 2}, within(1e-6f));
  }

  @Test
  void oneLinkByDistance() {
    // Hop 1 is already stationary, so the distances are √½ and 0.
    float weight = (float) (1 / (1 + Math.exp(Math.sqrt(0.5))));
    assertThat(first(Samples.matrix("1"), "hops=1", "hopWeight=distance"))
        .containsExactly(new float[] {weight / 2, 1 - weight / 2}, within(1e-6f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cosine", "distance"})
  void agreesWithThePapersEquationsThoughTwinsAreMerged(String weight) {
    for (Network network : List.of(SPARSE, Samples.random(9, 7, 0.4, 2))) {
      Nafs.Result result =
          embed(
              network,
              Progress.NONE,
              "hops=3",
              "r=0.3",
              "joinNearest=false",
              "hopWeight=" + weight);
      Matrix lncrnas = Matrix.of(LinkProfiles.similarity(network, Side.LNCRNA).values());
      int count = lncrnas.rows();
      int size = count + network.diseases().size();
      Matrix links = new Matrix(size, size);
      for (int k = 0; k < network.cells().size(); k++) {
        links.set(network.cells().rowOf(k), count + network.cells().columnOf(k), 1);
      }
      links.add(links.transposed());
      Matrix diseases = Matrix.of(LinkProfiles.similarity(network, Side.DISEASE).values());
      Matrix graph = links.copy().paste(lncrnas, 0, 0).paste(diseases, count, count);
      assertClose(rows(result.global()), literal(graph, links, weight));

      Matrix edges = new Matrix(count, count);
      for (int k = 0; k < count * count; k++) {
        edges.data()[k] = lncrnas.data()[k] >= 0.75 ? 1 : 0;
      }
      assertClose(result.local().vectors(Side.LNCRNA).rows(), literal(edges, lncrnas, weight));
    }
  }

  private static void assertClose(float[][] actual, Matrix expected) {
    Matrix error = Matrix.of(actual).add(-1, expected);
    assertThat(error.dot(error)).isLessThan(1e-10 * expected.dot(expected));
  }

  /** Equations 15–19 for three hops and r = 0.3. */
  private static Matrix literal(Matrix graph, Matrix start, String weight) {
    int size = graph.rows();
    for (int i = 0; i < size; i++) {
      graph.set(i, i, 1);
    }
    float[] d = graph.columnSums();
    double total = graph.dot(new Matrix(size, size).fill(1));
    Matrix step = new Matrix(size, size);
    Matrix limit = new Matrix(size, size);
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        step.set(i, j, (float) (Math.pow(d[i], -0.7) * graph.get(i, j) * Math.pow(d[j], -0.3)));
        limit.set(i, j, (float) (Math.pow(d[i], 0.3) * Math.pow(d[j], 0.7) / total));
      }
    }
    Matrix[] hops = {start, step.times(start), null, null};
    hops[2] = step.times(hops[1]);
    hops[3] = step.times(hops[2]);
    Matrix stationary = limit.times(start);
    Matrix result = new Matrix(size, size);
    for (int i = 0; i < size; i++) {
      Matrix own = start.rowRange(i, i + 1);
      Matrix sum = new Matrix(1, size);
      double weights = 0;
      for (Matrix hop : hops) {
        Matrix x = hop.rowRange(i, i + 1);
        Matrix gap = stationary.rowRange(i, i + 1).add(-1, x);
        double cosine = x.dot(own) / Math.max(1e-30, Math.sqrt(x.dot(x) * own.dot(own)));
        double exp = Math.exp(weight.equals("cosine") ? cosine : Math.sqrt(gap.dot(gap)));
        sum.add((float) exp, x);
        weights += exp;
      }
      result.paste(sum.scale((float) (1 / weights)), i, 0);
    }
    return result;
  }

  @Test
  void combinesTheValuesOfR() {
    Network network = Samples.matrix("110", "011", "001");
    float[] low = first(network, "r=0");
    float[] high = first(network, "r=0.5");
    float[] mean = first(network, "r=0,0.5");
    float[] max = first(network, "r=0,0.5", "combination=max");
    assertThat(low).isNotEqualTo(high);
    assertThat(first(network, "r=0,0.5", "combination=concatenation"))
        .isEqualTo(ArrayUtils.addAll(low, high));
    for (int j = 0; j < low.length; j++) {
      assertThat(mean[j]).isCloseTo((low[j] + high[j]) / 2, within(1e-6f));
      assertThat(max[j]).isEqualTo(Math.max(low[j], high[j]));
    }
  }

  @Test
  void noHopsGiveTheStartFeatures() {
    assertThat(first(Samples.matrix("101", "011"), "hops=0")).containsExactly(0, 0, 1, 0, 1);
  }

  @Test
  void joinsSimilaritiesByNameAndReportsMissingNames() {
    Network network = Samples.matrix("110", "011");
    float[][] values = {{1, 0.8f}, {0.8f, 1}};
    Similarity partial =
        new Similarity(Side.DISEASE, "test", Names.of("D2", "D0"), values, Samples.made());
    Embedding local =
        Nafs.embed(
                network,
                LinkProfiles.similarity(network, Side.LNCRNA),
                partial,
                Settings.of(NafsSettings.class, "hops=0"),
                Progress.NONE)
            .local();
    assertThat(local.vectors(Side.DISEASE).rows()[0]).containsExactly(1, 0, 0.8f);
    assertThat(local.provenance().last().warnings()).singleElement().asString().contains("D1");
    assertThat(local.provenance().seen()).anyMatch(seen -> seen.stage().equals("NAFS"));
  }

  @Test
  void givesTheSameBitsOnAnyThreads() {
    Network network = Samples.random(150, 20, 0.2, 1);
    float[][] alone = Threads.with(1, () -> rows(embed(network, Progress.NONE).global()));
    float[][] shared = Threads.with(3, () -> rows(embed(network, Progress.NONE).global()));
    assertThat(Arrays.deepEquals(alone, shared)).isTrue();
  }

  @Test
  void canBeCancelled() {
    assertThatThrownBy(() -> embed(SPARSE, new Cancelling(1)))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0,5", "half", "1.5", "-0.1", "NaN"})
  void refusesOtherValuesOfR(String text) {
    assertThatThrownBy(() -> Settings.of(NafsSettings.class, "r=" + text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nafs.r");
  }
}
