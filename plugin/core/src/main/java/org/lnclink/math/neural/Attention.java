package org.lnclink.math.neural;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.Natives;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Multi-head self-attention between rows (NAGTLDA's equations 30–32). Only a small network holds
 * its rows × rows weights. A row may stand for several equal rows, and is then attended to as they
 * would be together.
 */
public final class Attention {
  private static final int ROWS_A_PART = 1024;
  private static final int MOST_PARTS = 4;

  /** Up to this many weights are kept for the backward pass. More would not stay in the cache. */
  private static final long MOST_KEPT = 1 << 22;

  private final int width;
  private final int heads;
  private final float[][] counts;
  private final Progress progress;
  private final boolean keeps;
  private final Linear projection;
  private final Linear combination;
  private final Matrix mixed;
  private final Matrix maxima;
  private final Matrix inverses;

  /** Each part of the queries sums its own gradient, so the order of sums is fixed. */
  private final Matrix[] partGradients;

  private Matrix projected = new Matrix(0, 0);
  private List<AttentionHead> kept = List.of();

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
    this.counts = AttentionHead.inRuns(counts);
    keeps = keptCells(counts.length, heads) > 0;
    this.progress = progress;
    projection = new Linear(parameters, width, 3 * width, random);
    combination = new Linear(parameters, width, width, random);
    mixed = new Matrix(counts.length, width);
    maxima = new Matrix(heads, counts.length + AttentionHead.QUERIES);
    inverses = new Matrix(heads, counts.length);
    partGradients =
        new Matrix[Math.min(MOST_PARTS, (counts.length + ROWS_A_PART - 1) / ROWS_A_PART)];
    for (int part = 0; part < partGradients.length; part++) {
      partGradients[part] = new Matrix(counts.length, 3 * width);
    }
  }

  /** How many weights stay in memory between the two passes. */
  public static long keptCells(long rows, int heads) {
    return rows <= ROWS_A_PART && heads * rows * rows <= MOST_KEPT ? heads * rows * rows : 0;
  }

  public Matrix forward(Matrix x) {
    projected = projection.forward(x);
    if (keeps && kept.isEmpty()) {
      kept = IntStream.range(0, heads).mapToObj(this::head).toList();
    }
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
    Parallel.run(
        heads * partGradients.length,
        task -> Natives.withBlas(() -> pass.accept(keeps ? kept.get(task) : head(task))));
  }

  private AttentionHead head(int task) {
    int parts = partGradients.length;
    AttentionHead.Shared shared =
        new AttentionHead.Shared(
            projected, mixed, maxima, inverses, counts, width / heads, parts, progress);
    return new AttentionHead(shared, task / parts, task % parts, keeps);
  }
}
