package org.lnclink.model.stack;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import smile.validation.metric.AUC;

/**
 * A base learner after its fits on the inner folds.
 *
 * @param chosen the values of the settings that a grid search varies
 * @param outOfFold for each training pair, its chance by the fit that left it out
 * @param odds the odds of the fits' mean chance, by disease and then by lncRNA
 */
record Member(
    BaseLearner learner, List<String> chosen, double[] outOfFold, double auc, float[][] odds) {

  /**
   * Fits each candidate of the learner, and keeps the first with the best out-of-fold AUC.
   *
   * @param finished told of each fit that ends
   */
  static Member train(
      BaseLearner learner,
      PairGrid grid,
      InnerFolds folds,
      StackSettings settings,
      long seed,
      Runnable finished,
      Progress progress) {
    Pairs pairs = folds.pairs();
    long[] seeds = new SplittableRandom(seed).longs(folds.count()).toArray();
    Member best = new Member(learner, List.of(), new double[0], -1, new float[0][]);
    for (List<String> candidate : learner.candidates(settings)) {
      StackSettings tried = settings.with(candidate);
      List<float[][]> fits =
          Parallel.map(
              folds.count(),
              fold -> {
                float[][] odds =
                    new Fit(grid, folds.training().get(fold), tried, seeds[fold], progress)
                        .odds(learner);
                finished.run();
                return odds;
              });
      double[] outOfFold = new double[pairs.size()];
      for (int k = 0; k < outOfFold.length; k++) {
        double odds = fits.get(folds.foldOf()[k])[pairs.diseases()[k]][pairs.lncrnas()[k]];
        outOfFold[k] = odds / (1 + odds);
      }
      double auc = AUC.of(pairs.classes(), outOfFold);
      if (auc > best.auc) {
        double[] alike = new double[fits.size()];
        Arrays.fill(alike, 1);
        best = new Member(learner, candidate, outOfFold, auc, Pool.odds(fits, alike, progress));
      }
    }
    return best;
  }
}
