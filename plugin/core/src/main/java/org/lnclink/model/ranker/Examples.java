package org.lnclink.model.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.data.Cells;
import org.lnclink.data.Network;
import org.lnclink.data.Progress;
import org.lnclink.data.Side;
import org.lnclink.neural.Matrix;

/**
 * The labelled pairs of one round. Unknown pairs are drawn more often between names with many
 * links, since that is where ranks are decided; {@link #bias} undoes this in the score.
 *
 * @param logRate the logarithm of how often a pair of bias 0 was expected to be drawn
 */
record Examples(Matrix features, boolean[] labels, double logRate) {
  /** The logarithm of a name's weight in the draw. */
  static float bias(int degree) {
    return (float) (POWER * Math.log(degree + 0.5));
  }

  private static final double POWER = 0.5;

  static Examples of(
      Inputs inputs, Task task, Round round, Cells positives, int negatives, Progress progress) {
    Network network = inputs.network();
    SplittableRandom random = new SplittableRandom(round.seed());
    Urn lncrnas = Urn.of(round.lncrnas(), round.visible(), Side.LNCRNA);
    Urn diseases = Urn.of(round.diseases(), round.visible(), Side.DISEASE);
    List<List<Integer>> unknown = new ArrayList<>();
    for (int j = 0; j < positives.columns(); j++) {
      unknown.add(new ArrayList<>());
    }
    int draws = negatives * positives.size();
    int size = positives.size();
    for (int draw = 0; draw < draws; draw++) {
      int lncrna = lncrnas.draw(random);
      int disease = diseases.draw(random);
      if (network.mayBeNegative(lncrna, disease)) {
        unknown.get(disease).add(lncrna);
        size++;
      }
    }
    Features features = new Features(inputs, round.visible(), round.now(), progress);
    Matrix rows = new Matrix(size, features.width());
    boolean[] labels = new boolean[size];
    int next = 0;
    for (int j = 0; j < positives.columns(); j++) {
      progress.check();
      int[] linked = positives.inColumn(j);
      int[] all =
          IntStream.concat(Arrays.stream(linked), unknown.get(j).stream().mapToInt(i -> i))
              .toArray();
      if (all.length > 0) {
        Disease disease = inputs.diseases().get(j);
        features
            .column(task == Task.NEW_DISEASE ? disease.asNew() : disease)
            .write(all, rows, next);
        Arrays.fill(labels, next, next + linked.length, true);
        next += all.length;
      }
    }
    return new Examples(rows, labels, Math.log(draws / (lncrnas.total() * diseases.total())));
  }

  /** The examples of several rounds as one set. */
  static Examples join(List<Examples> parts) {
    int size = parts.stream().mapToInt(part -> part.labels.length).sum();
    Matrix rows = new Matrix(size, parts.get(0).features.columns());
    boolean[] labels = new boolean[size];
    int next = 0;
    for (Examples part : parts) {
      float[] data = part.features.data();
      System.arraycopy(data, 0, rows.data(), next * rows.columns(), data.length);
      System.arraycopy(part.labels, 0, labels, next, part.labels.length);
      next += part.labels.length;
    }
    return new Examples(
        rows, labels, parts.stream().mapToDouble(Examples::logRate).average().orElseThrow());
  }

  /** Whether there are links and unknown pairs, and features that differ. */
  boolean canBeLearned() {
    return IntStream.range(0, labels.length).anyMatch(row -> !labels[row])
        && Scaler.of(features).kept().length > 0;
  }

  /** Draws names in proportion to their weights, whose running sums it holds. */
  private record Urn(int[] names, double[] sums) {
    static Urn of(BitSet open, Cells links, Side side) {
      int[] names = open.stream().toArray();
      double[] sums = new double[names.length];
      double sum = 0;
      for (int n = 0; n < names.length; n++) {
        sum += Math.exp(bias(links.neighbours(side)[names[n]].length));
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
