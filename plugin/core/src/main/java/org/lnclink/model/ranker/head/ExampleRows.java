package org.lnclink.model.ranker.head;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;

/**
 * The examples of all rounds, standardised and shuffled where they lie: they are most of what
 * training holds.
 */
final class ExampleRows {
  private final List<Matrix> parts;
  private final int[] starts;
  private final int[] roundOf;
  private final boolean[] labels;
  private final Scaler scaler;

  /** Takes over the rounds' matrices. */
  ExampleRows(List<TrainingExamples> rounds, SplittableRandom random) {
    parts = rounds.stream().map(TrainingExamples::features).toList();
    starts = new int[parts.size() + 1];
    Arrays.setAll(starts, r -> r == 0 ? 0 : starts[r - 1] + parts.get(r - 1).rows());
    labels = new boolean[starts[parts.size()]];
    roundOf = new int[labels.length];
    for (int r = 0; r < parts.size(); r++) {
      Arrays.fill(roundOf, starts[r], starts[r + 1], r);
      System.arraycopy(rounds.get(r).labels(), 0, labels, starts[r], parts.get(r).rows());
    }
    scaler = Scaler.of(parts);
    Parallel.run(parts.size(), r -> scaler.rewrite(parts.get(r)));
    float[] spare = new float[width()];
    for (int row = labels.length - 1; row > 0; row--) {
      swap(row, random.nextInt(row + 1), spare);
    }
  }

  private void swap(int first, int second, float[] spare) {
    ArrayUtils.swap(labels, first, second);
    float[] one = parts.get(roundOf[first]).data();
    float[] other = parts.get(roundOf[second]).data();
    System.arraycopy(one, start(first), spare, 0, spare.length);
    System.arraycopy(other, start(second), one, start(first), spare.length);
    System.arraycopy(spare, 0, other, start(second), spare.length);
  }

  Scaler scaler() {
    return scaler;
  }

  boolean[] labels() {
    return labels;
  }

  int width() {
    return scaler.kept().length;
  }

  /** Some neighbouring features, which one pass over the rows reads as cheaply as one. */
  float[][] columns(int from, int to) {
    float[][] columns = new float[to - from][labels.length];
    for (int row = 0; row < labels.length; row++) {
      float[] data = parts.get(roundOf[row]).data();
      int start = start(row) + from;
      for (int k = 0; k < columns.length; k++) {
        columns[k][row] = data[start + k];
      }
    }
    return columns;
  }

  /** Copies so many rows from one on. The first row follows the last. */
  void copy(int first, int count, float[] target, int at) {
    int row = first;
    for (int k = 0; k < count; k++) {
      System.arraycopy(
          parts.get(roundOf[row]).data(), start(row), target, at + k * width(), width());
      row = row + 1 < labels.length ? row + 1 : 0;
    }
  }

  private int start(int row) {
    return (row - starts[roundOf[row]]) * scaler.means().length;
  }
}
