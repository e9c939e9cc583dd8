package org.lnclink.similarity;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/** Fills a matrix row by row on all cores. */
public final class RowFiller {
  private static final int BLOCK = 32;

  private RowFiller() {}

  public static float[][] compute(int count, Progress progress, IntFunction<float[]> row) {
    float[][] rows = new float[count][];
    AtomicInteger done = new AtomicInteger();
    Parallel.blocks(
        count,
        BLOCK,
        (from, to) -> {
          progress.report((double) done.getAndAdd(to - from) / count, "Comparing");
          for (int i = from; i < to; i++) {
            rows[i] = row.apply(i);
          }
        });
    return rows;
  }
}
