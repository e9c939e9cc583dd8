package org.lnclink.model.ranker.head;

import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.trees.BatchScorer;

/** Applies a head to blocks of one disease's pairs, on one thread, in arrays that it reuses. */
public final class HeadLogits {
  private final Head head;
  private final float[][] columns;
  private final float[][] logits;
  private final BatchScorer trees;
  private final PerceptronScorer perceptrons;

  /**
   * @param reference the features of one pair of the disease, which is the same whatever is scored
   * @param capacity the most pairs in a block
   */
  public HeadLogits(Head head, Matrix reference, int capacity) {
    this.head = head;
    int width = head.scaler().kept().length;
    columns = new float[width][capacity];
    logits = new float[head.trees().size() + head.perceptrons().size()][capacity];
    trees = new BatchScorer(width, capacity);
    Matrix standardised = reference.copy();
    head.scaler().rewrite(standardised);
    perceptrons = new PerceptronScorer(standardised.data(), capacity);
  }

  /**
   * Each member's logit for the first rows of features, valid until the next call: the trees first,
   * then the perceptrons.
   */
  public float[][] of(Matrix features, int count) {
    head.scaler().write(features, count, columns);
    int sets = head.trees().size();
    trees.take(columns, 0, count);
    for (int m = 0; m < sets; m++) {
      trees.score(head.trees().get(m), logits[m]);
    }
    perceptrons.take(columns, count);
    for (int m = sets; m < logits.length; m++) {
      perceptrons.score(head.perceptrons().get(m - sets), logits[m]);
    }
    return logits;
  }
}
