package org.lnclink.embedding;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.lnclink.embedding.NafsSettings.Combination;
import org.lnclink.embedding.NafsSettings.HopWeight;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;

/**
 * NAFS on one graph whose start features X are a symmetric matrix.
 *
 * <p>With the walk P = D⁻¹G, hop k is D^r P^k D^−r X. So the powers of P serve every r, and a block
 * of nodes needs only its own rows of them, which it holds as columns. Twins have equal rows and
 * equal columns throughout, so all of it is done between groups.
 */
final class Smoothing {
  private static final int BLOCK = 64;

  private final int nodes;
  private final IntFunction<float[]> graph;
  private final IntFunction<float[]> start;
  private final NafsSettings settings;
  private final double[] exponents;
  private final Twins twins;
  private final double[] degrees;

  /**
   * @param graph each node's row of the symmetric graph, with its self-loop
   */
  Smoothing(
      int nodes,
      IntFunction<float[]> graph,
      IntFunction<float[]> start,
      NafsSettings settings,
      Progress progress) {
    this.nodes = nodes;
    this.graph = graph;
    this.start = start;
    this.settings = settings;
    exponents = settings.r().stream().mapToDouble(r -> r).toArray();
    twins = Twins.of(nodes, i -> ArrayUtils.addAll(graph.apply(i), start.apply(i)), progress);
    degrees = new double[twins.size()];
  }

  /** Refuses graphs whose results, with the work on the largest, do not fit. */
  static void requireMemory(Smoothing... graphs) {
    long results = Arrays.stream(graphs).mapToLong(g -> (long) g.twins.size() * g.width()).sum();
    long work = Arrays.stream(graphs).mapToLong(Smoothing::workingCells).max().orElse(0);
    Memory.require("NAFS on " + graphs[0].nodes + " nodes", (results + work) * Float.BYTES);
  }

  private long width() {
    return (long) nodes
        * (settings.combination() == Combination.CONCATENATION ? exponents.length : 1);
  }

  private long workingCells() {
    long block = (long) BLOCK * (3 * settings.hops() + exponents.length + 6);
    return twins.size() * (2L * twins.size() + Parallel.threads() * block);
  }

  /** The smoothed features of each node. */
  float[][] run(Progress progress) {
    int size = twins.size();
    Operator walk = Operator.of(walk(progress).transposed());
    Matrix powers = new Matrix(exponents.length, size);
    for (int k = 0; k < powers.data().length; k++) {
      powers.data()[k] = (float) StrictMath.pow(degrees[k % size], exponents[k / size]);
    }
    Matrix features = new Matrix(size, size);
    for (int a = 0; a < size; a++) {
      progress.check();
      features.paste(startOf(a), a, 0);
    }
    Operator mixing = Operator.of(features);
    float[][] byGroup = new float[size][];
    AtomicInteger done = new AtomicInteger();
    Parallel.blocks(
        size,
        BLOCK,
        (from, to) -> {
          Matrix[] smoothed =
              smooth(from, to, walks(from, to, walk, progress), powers, mixing, progress);
          for (int a = from; a < to; a++) {
            byGroup[a] = combine(smoothed, a - from);
          }
          progress.report((double) done.addAndGet(to - from) / size, "Smoothing features");
        });
    return twins.spread(byGroup);
  }

  /** The chance of a step from a node of one group to any node of another. */
  private Matrix walk(Progress progress) {
    Matrix walk = new Matrix(twins.size(), twins.size());
    for (int a = 0; a < twins.size(); a++) {
      progress.check();
      float[] row = twins.pick(graph.apply(twins.firsts()[a]));
      degrees[a] = 0;
      for (int b = 0; b < row.length; b++) {
        row[b] *= twins.counts()[b];
        degrees[a] += row[b];
      }
      walk.paste(Matrix.of(row).scale((float) (1 / degrees[a])), a, 0);
    }
    return walk;
  }

  private Matrix startOf(int group) {
    return Matrix.of(twins.pick(start.apply(twins.firsts()[group])));
  }

  /** Where a walk from each group of a block stands: a column for each group, hop after hop. */
  private Matrix walks(int from, int to, Operator walk, Progress progress) {
    Matrix walks = new Matrix(twins.size(), settings.hops() * (to - from));
    Matrix[] latest = {new Matrix(twins.size(), to - from), new Matrix(twins.size(), to - from)};
    for (int a = from; a < to; a++) {
      latest[0].set(a, a - from, 1);
    }
    for (int k = 0; k < settings.hops(); k++) {
      walk.apply(latest[k % 2], latest[1 - k % 2], progress);
      walks.paste(latest[1 - k % 2], 0, k * (to - from));
    }
    return walks;
  }

  /**
   * For each r, equation 19 for a block of groups.
   *
   * @param powers for each r, each group's degree to that power
   */
  private Matrix[] smooth(
      int from, int to, Matrix walks, Matrix powers, Operator mixing, Progress progress) {
    Matrix rows = new Matrix(to - from, twins.size());
    for (int a = from; a < to; a++) {
      rows.paste(startOf(a), a - from, 0);
    }
    Matrix first = rows.transposed();
    Matrix scaled = new Matrix(walks.rows(), walks.columns());
    Matrix later = new Matrix(walks.rows(), walks.columns());
    Matrix[] smoothed = new Matrix[exponents.length];
    for (int u = 0; u < exponents.length; u++) {
      mixing.apply(timesRatios(walks, powers.row(u), from, to, scaled), later, progress);
      Matrix reference = first;
      if (settings.hopWeight() == HopWeight.DISTANCE) {
        Matrix endless = rows.fillRows(stationary()).transposed();
        reference = new Matrix(twins.size(), to - from);
        mixing.apply(timesRatios(endless, powers.row(u), from, to, endless), reference, progress);
      }
      smoothed[u] =
          new HopWeights(first, later).sum(settings.hopWeight(), reference, twins.counts());
    }
    return smoothed;
  }

  /** Multiplies by (dᵢ / dⱼ)^r, which turns a power of the walk into the same power of Ĝ. */
  private static Matrix timesRatios(Matrix walks, float[] powers, int from, int to, Matrix into) {
    Matrix ofStarts = new Matrix(1, walks.columns());
    for (int column = 0; column < walks.columns(); column += to - from) {
      System.arraycopy(powers, from, ofStarts.data(), column, to - from);
    }
    Matrix row = new Matrix(1, walks.columns());
    for (int b = 0; b < powers.length; b++) {
      into.paste(row.cut(walks, b, 0).multiply(ofStarts).scale(1 / powers[b]), b, 0);
    }
    return into;
  }

  /** Where an endless walk stands; with the degree ratios this is equation 16. */
  private float[] stationary() {
    float[] shares = new float[degrees.length];
    double total = 0;
    for (int b = 0; b < shares.length; b++) {
      shares[b] = (float) (twins.counts()[b] * degrees[b]);
      total += shares[b];
    }
    return Matrix.wrap(1, shares.length, shares).scale((float) (1 / total)).data();
  }

  /** Equation 21 for one group, with a column for each node again. */
  private float[] combine(Matrix[] smoothed, int row) {
    float[] combined = new float[(int) width()];
    if (settings.combination() == Combination.CONCATENATION) {
      for (int u = 0; u < smoothed.length; u++) {
        spread(smoothed[u].row(row), combined, u * nodes);
      }
      return combined;
    }
    boolean mean = settings.combination() == Combination.MEAN;
    float[] merged = smoothed[0].row(row);
    for (int u = 1; u < smoothed.length; u++) {
      float[] next = smoothed[u].row(row);
      for (int j = 0; j < merged.length; j++) {
        merged[j] =
            mean ? merged[j] + (next[j] - merged[j]) / (u + 1) : Math.max(merged[j], next[j]);
      }
    }
    spread(merged, combined, 0);
    return combined;
  }

  private void spread(float[] byGroup, float[] into, int offset) {
    for (int node = 0; node < nodes; node++) {
      into[offset + node] = byGroup[twins.groupOf()[node]];
    }
  }
}
