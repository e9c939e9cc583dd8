package org.lnclink.evaluation.metric;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.split.Fold;

/** A model's scores, joined to a fold by name. A pair with a name that it lacks ranks last. */
public final class ModelScores implements PairScores {
  private static final double LAST = -Double.MAX_VALUE;

  private final Model model;
  private final int[] lncrnas;
  private final int[] diseases;

  public ModelScores(Fold fold, Model model) {
    this(fold.training().lncrnas(), fold.training().diseases(), model);
  }

  public ModelScores(Names lncrnaNames, Names diseaseNames, Model model) {
    this.model = model;
    lncrnas = lncrnaNames.positionsIn(model.network().lncrnas());
    diseases = diseaseNames.positionsIn(model.network().diseases());
  }

  @Override
  public double[] of(Cells pairs, Progress progress) {
    int[] known =
        IntStream.range(0, pairs.size())
            .filter(k -> lncrnas[pairs.rowOf(k)] != Names.ABSENT)
            .filter(k -> diseases[pairs.columnOf(k)] != Names.ABSENT)
            .toArray();
    double[] scores = new double[pairs.size()];
    Arrays.fill(scores, LAST);
    if (known.length > 0) {
      float[] given =
          model.score(
              Arrays.stream(known).map(k -> lncrnas[pairs.rowOf(k)]).toArray(),
              Arrays.stream(known).map(k -> diseases[pairs.columnOf(k)]).toArray(),
              progress);
      for (int k = 0; k < known.length; k++) {
        scores[known[k]] = checked(given[k]);
      }
    }
    return scores;
  }

  @Override
  public double[] ofDisease(int disease, Progress progress) {
    double[] scores = new double[lncrnas.length];
    if (diseases[disease] == Names.ABSENT) {
      Arrays.fill(scores, LAST);
      return scores;
    }
    float[] given = model.scoreDisease(diseases[disease], progress);
    for (int i = 0; i < scores.length; i++) {
      scores[i] = lncrnas[i] == Names.ABSENT ? LAST : checked(given[lncrnas[i]]);
    }
    return scores;
  }

  @Override
  public boolean complete() {
    return true;
  }

  private float checked(float score) {
    if (Float.isNaN(score)) {
      throw InputException.of(
          "The model %s gives a score that is not a number, so its training has failed. Check its"
              + " inputs and its learning rate.",
          model.name());
    }
    return score;
  }
}
