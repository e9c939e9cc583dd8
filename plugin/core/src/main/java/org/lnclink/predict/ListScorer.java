package org.lnclink.predict;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Side;
import org.lnclink.model.Model;
import org.lnclink.model.Model.Scores;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Scores the lists of one side, a batch at a time. The node that a list belongs to is its owner,
 * and every node of the other side gets a score.
 */
record ListScorer(Model model, Side per) {
  private static final int DISEASES_A_BATCH = 64;

  /** A model is fastest on many lncRNAs for one disease, so batches of lncRNAs are large. */
  private static final int CELLS_A_BATCH = 1 << 24;

  int batchSize() {
    return per == Side.DISEASE
        ? DISEASES_A_BATCH
        : Math.max(1, CELLS_A_BATCH / model.network().diseases().size());
  }

  List<Scores> score(int[] owners, Progress progress) {
    if (per == Side.DISEASE) {
      return Parallel.map(
          owners.length,
          k -> {
            progress.check();
            Scores scores = model.scoreDiseaseByMember(owners[k], progress.quiet());
            requireFinite(scores.total());
            return scores;
          });
    }
    if (owners.length == 0) {
      return List.of();
    }
    int diseases = model.network().diseases().size();
    float[][] rows = new float[owners.length][diseases];
    Parallel.run(
        diseases,
        disease -> {
          progress.check();
          int[] same = IntStream.range(0, owners.length).map(k -> disease).toArray();
          float[] column = model.score(owners, same, progress.quiet());
          requireFinite(column);
          for (int k = 0; k < owners.length; k++) {
            rows[k][disease] = column[k];
          }
        });
    return Arrays.stream(rows).map(row -> new Scores(row, List.of())).toList();
  }

  private void requireFinite(float[] scores) {
    for (float score : scores) {
      if (!Float.isFinite(score)) {
        throw InputException.of(
            "The %s model gives the score %s, so it cannot rank. Its training probably diverged:"
                + " lower the learning rate.",
            model.name(), score);
      }
    }
  }
}
