package org.lnclink.math.neural;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Natives;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Multi-head self-attention between rows (NAGTLDA's equations 30–32). No rows × rows matrix is ever
 * held. A row may stand for several equal rows, and is then attended to as they would be together.
 */
public final class Attention {
  private static final int ROWS_A_PART = 1024;
  private static final int MOST_PARTS = 4;

  private final int width;
  private final int heads;
  private final float[] counts;
  private final Progress progress;
  private final Linear projection;
  private final Linear combination;
  private final Matrix mixed;
  private final Matrix logSums;

  /** Each part of the queries sums its own gradient, so the order of sums is fixed. */
  private final Matrix[] partGradients;

  private Matrix projected = new Matrix(0, 0);

  /**
   * @param counts for each row of the input, how many rows it stands for
   * @param progress only asked whether the work is cancelled
   */
  public Attention(
      Parameters parameters,
      int width,
      int heads,
      float[] counts,
      SplittableRandom random,
      Progress progress) {
    this.width = width;
    this.heads = heads;
    this.counts = counts;
    this.progress = progress;
    projection = new Linear(parameters, width, 3 * width, random);
    combination = new Linear(parameters, width, width, random);
    mixed = new Matrix(counts.length, width);
    logSums = new Matrix(heads, counts.length);
    partGradients =
        new Matrix[Math.min(MOST_PARTS, (counts.length + ROWS_A_PART - 1) / ROWS_A_PART)];
    for (int part = 0; part < partGradients.length; part++) {
      partGradients[part] = new Matrix(counts.length, 3 * width);
    }
  }

  public Matrix forward(Matrix x) {
    projected = projection.forward(x);
    forEachHead(AttentionHead::forward);
    return combination.forward(mixed);
  }

  public Matrix backward(Matrix gradient) {
    Matrix mixedGradient = combination.backward(gradient);
    Matrix sum = partGradients[0];
    forEachHead(head -> head.backward(mixedGradient, partGradients[head.part()], sum));
    for (int part = 1; part < partGradients.length; part++) {
      sum.add(partGradients[part]);
    }
    return projection.backward(sum);
  }

  private void forEachHead(Consumer<AttentionHead> pass) {
    int parts = partGradients.length;
    AttentionHead.Shared shared =
        new AttentionHead.Shared(projected, mixed, logSums, counts, width / heads, parts, progress);
    Parallel.run(
        heads * parts,
        task ->
            Natives.withBlas(
                () -> pass.accept(new AttentionHead(shared, task / parts, task % parts))));
  }
}
