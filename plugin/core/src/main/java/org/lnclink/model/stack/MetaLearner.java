package org.lnclink.model.stack;

import java.util.Arrays;
import java.util.List;
import org.lnclink.model.Logistic;
import org.lnclink.runtime.Progress;
import smile.validation.metric.AUC;

/**
 * The logistic regression over the base learners' out-of-fold chances.
 *
 * @param weights one for each member
 * @param auc its own AUC on the inner folds
 */
record MetaLearner(double c, double[] weights, double auc) {
  private static final int ITERATIONS = 40;
  private static final double[] GRID = {1, 0.01, 0.1, 10, 100};

  static MetaLearner train(
      List<Member> members, InnerFolds folds, StackSettings settings, Progress progress) {
    if (members.size() == 1) {
      return new MetaLearner(settings.metaC(), new double[] {1}, members.get(0).auc());
    }
    double[][] rows = new double[folds.pairs().size()][];
    Arrays.setAll(rows, k -> members.stream().mapToDouble(m -> m.outOfFold()[k]).toArray());
    int[] classes = folds.pairs().classes();
    double bestC = settings.metaC();
    double bestAuc = -1;
    for (double factor : Arrays.copyOf(GRID, settings.gridSearch() ? GRID.length : 1)) {
      double c = factor * settings.metaC();
      double[] scores = new double[rows.length];
      for (int fold = 0; fold < folds.count(); fold++) {
        progress.check();
        int[] training = folds.positions(fold, false);
        double[][] part = Arrays.stream(training).mapToObj(k -> rows[k]).toArray(double[][]::new);
        double[] fitted =
            Logistic.fit(
                part, Arrays.stream(training).map(k -> classes[k]).toArray(), c, ITERATIONS);
        for (int k : folds.positions(fold, true)) {
          scores[k] = Logistic.logit(fitted, rows[k]);
        }
      }
      double auc = AUC.of(classes, scores);
      if (auc > bestAuc) {
        bestAuc = auc;
        bestC = c;
      }
    }
    double[] fitted = Logistic.fit(rows, classes, bestC, ITERATIONS);
    return new MetaLearner(bestC, Arrays.copyOf(fitted, members.size()), bestAuc);
  }
}
