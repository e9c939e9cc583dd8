package org.lnclink.math.neural;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * Multi-head self-attention between rows (NAGTLDA's equations 30–32). Only a small network holds
 * its rows × rows weights. A row may stand for several equal rows, and is then attended to as they
 * would be together.
 */
public final class Attention {
  /** Up to this many weights are kept for the backward pass. More would not stay in the cache. */
  private static final long MOST_KEPT = 1 << 22;

  private final Linear projection;
  private final List<AttentionHead> heads;
  private final Linear combination;
  private final Matrix mixed;
  private final Matrix projectedGradient;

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
    projection = new Linear(parameters, width, 3 * width, random);
    int size = width / heads;
    boolean keeps = keptCells(counts.length, heads) > 0;
    this.heads =
        IntStream.range(0, heads)
            .mapToObj(head -> new AttentionHead(head * size, size, counts, keeps, progress))
            .toList();
    combination = new Linear(parameters, width, width, random);
    mixed = new Matrix(counts.length, width);
    projectedGradient = new Matrix(counts.length, 3 * width);
  }

  /** How many weights stay in memory between the two passes. */
  public static long keptCells(long rows, int heads) {
    return heads * rows * rows <= MOST_KEPT ? heads * rows * rows : 0;
  }

  public Matrix forward(Matrix x) {
    Matrix projected = projection.forward(x);
    Parallel.run(heads.size(), head -> heads.get(head).forward(projected, mixed));
    return combination.forward(mixed);
  }

  public Matrix backward(Matrix gradient) {
    Matrix mixedGradient = combination.backward(gradient);
    Parallel.run(
        heads.size(), head -> heads.get(head).backward(mixed, mixedGradient, projectedGradient));
    return projection.backward(projectedGradient);
  }
}
