package org.lnclink.model.ranker.head;

import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.elements.Fields;
import org.lnclink.math.neural.Perceptron;
import org.lnclink.math.trees.Binned;
import org.lnclink.math.trees.Boosting;
import org.lnclink.math.trees.Trees;
import org.lnclink.model.ranker.RankerSettings;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * The boosted trees and perceptrons that score one kind of pair.
 *
 * @param offset puts this head's logits on the scale of the others
 */
public record Head(Scaler scaler, List<Trees> trees, List<Perceptron> perceptrons, float offset) {
  private static final int BINS = 64;
  private static final double L2 = 10;
  private static final double FEATURE_SHARE = 0.25;

  static Head train(
      Task task,
      ExampleRows rows,
      double offset,
      RankerSettings settings,
      SplittableRandom random,
      Progress progress) {
    Task.Restraint restraint = task.restraint;
    boolean[] labels = rows.labels();
    Binned binned = Binned.of(rows::columns, rows.width(), labels.length, BINS, progress.quiet());
    Boosting.Options options =
        new Boosting.Options(
            settings.trees(),
            restraint.totalRate() / settings.trees(),
            restraint.leaves(),
            restraint.rowsALeaf(),
            L2,
            FEATURE_SHARE);
    long[] seeds = random.longs(settings.members()).toArray();
    progress.report(0.1, "Training trees and perceptrons for " + task.title);
    Trees[] trees = new Trees[seeds.length];
    Perceptron[] perceptrons = new Perceptron[seeds.length];
    Parallel.run(
        2 * seeds.length,
        learner -> {
          int m = learner % seeds.length;
          if (learner < seeds.length) {
            trees[m] = Boosting.sampling(binned, labels, options, seeds[m], progress.quiet());
          } else {
            perceptrons[m] =
                PerceptronTraining.train(
                    rows, restraint, settings.steps(), seeds[m], progress.quiet());
          }
        });
    return new Head(rows.scaler(), List.of(trees), List.of(perceptrons), (float) offset);
  }

  /** For each feature, kept or not, the fall in loss at the splits that use it. */
  public double[] gains() {
    double[] gains = new double[scaler.means().length];
    for (Trees member : trees) {
      double[] own = member.gains();
      for (int k = 0; k < own.length; k++) {
        gains[scaler.kept()[k]] += own[k];
      }
    }
    return gains;
  }

  Fields fields() {
    return new Fields()
        .put("scaler", scaler.fields())
        .putParts("trees", trees.stream().map(Trees::fields).toList())
        .putParts("perceptrons", perceptrons.stream().map(Perceptron::fields).toList())
        .put("offset", (double) offset);
  }

  static Head from(Fields fields) {
    return new Head(
        Scaler.from(fields.part("scaler")),
        fields.parts("trees").stream().map(Trees::from).toList(),
        fields.parts("perceptrons").stream().map(Perceptron::from).toList(),
        (float) fields.number("offset"));
  }
}
