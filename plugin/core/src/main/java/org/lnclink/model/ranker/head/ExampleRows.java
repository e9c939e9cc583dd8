package org.lnclink.model.ranker.head;

import java.util.Arrays;
import java.util.List;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;

/**
 * The examples of all rounds, standardised where they lie: they are most of what training holds.
 */
final class ExampleRows {
  private final List<Matrix> parts;
  private final int[] starts;
  private final boolean[] labels;
  private final Scaler scaler;

  /** Takes over the rounds' matrices. */
  ExampleRows(List<TrainingExamples> rounds) {
    parts = rounds.stream().map(TrainingExamples::features).toList();
    starts = new int[parts.size() + 1];
    Arrays.setAll(starts, r -> r == 0 ? 0 : starts[r - 1] + parts.get(r - 1).rows());
    labels = new boolean[starts[parts.size()]];
    for (int r = 0; r < parts.size(); r++) {
      System.arraycopy(rounds.get(r).labels(), 0, labels, starts[r], parts.get(r).rows());
    }
    scaler = Scaler.of(parts);
    Parallel.run(parts.size(), r -> scaler.rewrite(parts.get(r)));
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

  float[] column(int feature) {
    float[] column = new float[labels.length];
    int row = 0;
    for (Matrix part : parts) {
      for (int at = feature; at < part.data().length; at += part.columns()) {
        column[row++] = part.data()[at];
      }
    }
    return column;
  }

  void copy(int row, float[] target, int at) {
    int found = Arrays.binarySearch(starts, row);
    int round = found < 0 ? -found - 2 : found;
    Matrix part = parts.get(round);
    System.arraycopy(part.data(), (row - starts[round]) * part.columns(), target, at, width());
  }
}
