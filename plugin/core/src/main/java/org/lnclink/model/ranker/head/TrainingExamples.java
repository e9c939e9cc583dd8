package org.lnclink.model.ranker.head;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Features;
import org.lnclink.model.ranker.source.RankerInputs;
import org.lnclink.runtime.Progress;

/**
 * The hidden links of a round, and unknown pairs drawn by the {@link Prior}.
 *
 * @param logRate the logarithm of how often a pair whose prior is 0 was expected to be drawn
 */
record TrainingExamples(Matrix features, boolean[] labels, double logRate) {
  static TrainingExamples of(
      RankerInputs inputs, Task task, Round round, int negatives, Progress progress) {
    Features features = inputs.features(round.visible(), round.now(), progress);
    SplittableRandom random = new SplittableRandom(round.seed());
    Prior prior = Prior.of(task, features);
    Urn lncrnas = Urn.of(round.lncrnas(), prior, Side.LNCRNA);
    Urn diseases = Urn.of(round.diseases(), prior, Side.DISEASE);
    Cells hidden = round.hidden();
    IntStream.Builder[] pairs = new IntStream.Builder[hidden.columns()];
    for (int j = 0; j < pairs.length; j++) {
      pairs[j] = IntStream.builder();
      for (int lncrna : hidden.inColumn(j)) {
        pairs[j].add(lncrna);
      }
    }
    int draws = negatives * hidden.size();
    int size = hidden.size();
    for (int draw = 0; draw < draws; draw++) {
      int lncrna = lncrnas.draw(random);
      int disease = diseases.draw(random);
      if (inputs.network().mayBeNegative(lncrna, disease)) {
        pairs[disease].add(lncrna);
        size++;
      }
    }
    Matrix rows = new Matrix(size, features.width());
    boolean[] labels = new boolean[size];
    int next = 0;
    for (int j = 0; j < pairs.length; j++) {
      progress.check();
      int[] own = pairs[j].build().toArray();
      if (own.length > 0) {
        Disease disease = inputs.diseases().get(j);
        features
            .column(task == Task.NEW_DISEASE ? disease.asNew() : disease)
            .write(own, rows, next);
        Arrays.fill(labels, next, next + hidden.inColumn(j).length, true);
        next += own.length;
      }
    }
    return new TrainingExamples(
        rows, labels, Math.log(draws / (lncrnas.total() * diseases.total())));
  }

  /** Draws names in proportion to their weights, whose running sums it holds. */
  private record Urn(int[] names, double[] sums) {
    static Urn of(BitSet open, Prior prior, Side side) {
      int[] names = open.stream().toArray();
      double[] sums = new double[names.length];
      double sum = 0;
      for (int n = 0; n < names.length; n++) {
        sum += Math.exp(prior.of(side, names[n]));
        sums[n] = sum;
      }
      return new Urn(names, sums);
    }

    double total() {
      return sums[sums.length - 1];
    }

    int draw(SplittableRandom random) {
      int found = Arrays.binarySearch(sums, random.nextDouble(total()));
      return names[found < 0 ? -found - 1 : found];
    }
  }
}
