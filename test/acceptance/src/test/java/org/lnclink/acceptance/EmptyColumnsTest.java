package org.lnclink.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.model.Knowledge;
import org.lnclink.model.Model;
import org.lnclink.model.TrainingData;
import org.lnclink.pipeline.Configuration;
import org.lnclink.pipeline.Models;
import org.lnclink.runtime.Progress;

/** A matrix's empty columns are predicted as well as held-out diseases are evaluated. */
@Tag("accuracy")
class EmptyColumnsTest {
  private static final int ONE_IN = 5;

  @Test
  void theRankerBeatsDegreesOnEmptiedColumns() {
    BenchmarkSet set = BenchmarkSet.load("d3");
    Network whole = set.network();
    Cells links = whole.cells();
    Network emptied =
        Network.of(
            new Links(
                whole.lncrnas(),
                whole.diseases(),
                links.filter(k -> links.columnOf(k) % ONE_IN != 0)),
            whole.provenance());
    TrainingData data =
        TrainingData.of(emptied, new Knowledge(null, set.diseaseSimilarity(), null));
    double ranker =
        averagePrecision(
            Models.named("ranker").train(data, Configuration.of(), Progress.NONE), links);
    double degree =
        averagePrecision(
            Models.named("degree").train(data, Configuration.of(), Progress.NONE), links);
    System.out.printf(
        Locale.ROOT, "d3, emptied columns: all-pairs AUPR %.4f, degree %.4f%n", ranker, degree);
    assertThat(ranker).isGreaterThanOrEqualTo(1.2 * degree);
  }

  /** Over all pairs of the emptied columns. Pairs of one score share its precision. */
  private static double averagePrecision(Model model, Cells links) {
    TreeMap<Float, int[]> linksAndPairs = new TreeMap<>();
    for (int j = 0; j < links.columns(); j += ONE_IN) {
      float[] scores = model.scoreDisease(j, Progress.NONE);
      for (int i = 0; i < scores.length; i++) {
        int[] counts = linksAndPairs.computeIfAbsent(scores[i], score -> new int[2]);
        counts[0] += links.contains(i, j) ? 1 : 0;
        counts[1]++;
      }
    }
    double found = 0;
    double seen = 0;
    double sum = 0;
    for (int[] counts : linksAndPairs.descendingMap().values()) {
      found += counts[0];
      seen += counts[1];
      sum += counts[0] * found / seen;
    }
    return sum / found;
  }
}
