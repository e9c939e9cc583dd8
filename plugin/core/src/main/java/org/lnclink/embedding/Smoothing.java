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
import smile.math.MathEx;

/**
 * NAFS on one graph whose start features X are a symmetric matrix.
 *
 * <p>With the walk P = D⁻¹G, hop k is D^r P^k D^−r X. So the powers of P serve every r, and a block
 * of nodes needs only its own rows of them. Twins have equal rows and equal columns throughout, so
 * all of it is done between groups.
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
    long block = (long) BLOCK * (2 * settings.hops() + exponents.length + 5);
    return twins.size() * (2L * twins.size() + Parallel.threads() * block);
  }

  /** The smoothed features of each node. */
  float[][] run(Progress progress) {
    int size = twins.size();
    Operator walk = Operator.of(walk(progress));
    Matrix features = new Matrix(size, size);
    for (int a = 0; a < size; a++) {
      progress.check();
      features.paste(Matrix.of(twins.pick(start.apply(twins.firsts()[a]))), a, 0);
    }
    Operator mixing = Operator.of(features);
    float[][] byGroup = new float[size][];
    AtomicInteger done = new AtomicInteger();
    Parallel.blocks(
        size,
        BLOCK,
        (from, to) -> {
          Matrix[] smoothed = smooth(from, to, walk, mixing, progress);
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

  /** For each r, equation 19 for a block of groups. */
  private Matrix[] smooth(int from, int to, Operator walk, Operator mixing, Progress progress) {
    int hops = settings.hops();
    Matrix[] walks = new Matrix[hops + 1];
    Matrix[] features = new Matrix[hops + 1];
    Arrays.setAll(walks, k -> new Matrix(to - from, twins.size()));
    Arrays.setAll(features, k -> new Matrix(to - from, twins.size()));
    for (int a = from; a < to; a++) {
      walks[0].set(a - from, a, 1);
      features[0].paste(Matrix.of(twins.pick(start.apply(twins.firsts()[a]))), a - from, 0);
    }
    for (int k = 1; k <= hops; k++) {
      walk.apply(walks[k - 1], walks[k], progress);
    }
    Matrix[] smoothed = new Matrix[exponents.length];
    Matrix scaled = walks[0];
    for (int u = 0; u < exponents.length; u++) {
      Matrix ratios = degreeRatios(from, to, exponents[u]);
      for (int k = 1; k <= hops; k++) {
        mixing.apply(scaled.paste(walks[k], 0, 0).multiply(ratios), features[k], progress);
      }
      Matrix reference = features[0];
      if (settings.hopWeight() == HopWeight.DISTANCE) {
        reference = new Matrix(to - from, twins.size());
        mixing.apply(scaled.fillRows(stationary()).multiply(ratios), reference, progress);
      }
      smoothed[u] = weighHops(features, reference);
    }
    return smoothed;
  }

  /** (dᵢ / dⱼ)^r, which turns a power of the walk into the same power of Ĝ. */
  private Matrix degreeRatios(int from, int to, double r) {
    Matrix powers = new Matrix(twins.size(), 1);
    Matrix inverses = new Matrix(1, twins.size());
    for (int b = 0; b < degrees.length; b++) {
      powers.set(b, 0, (float) StrictMath.pow(degrees[b], r));
      inverses.set(0, b, 1 / powers.get(b, 0));
    }
    return powers.rowRange(from, to).times(inverses);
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

  /** Equations 17–19: each node's hops, weighted by a softmax. */
  private Matrix weighHops(Matrix[] features, Matrix reference) {
    int size = reference.columns();
    Matrix sum = new Matrix(reference.rows(), size);
    double[] weights = new double[features.length];
    Matrix target = new Matrix(1, size);
    Matrix row = new Matrix(1, size);
    Matrix[] hops = new Matrix[features.length];
    Arrays.setAll(hops, k -> new Matrix(1, size));
    for (int i = 0; i < reference.rows(); i++) {
      target.cut(reference, i, 0);
      for (int k = 0; k < hops.length; k++) {
        float[] hop = hops[k].cut(features[k], i, 0).data();
        weights[k] =
            settings.hopWeight() == HopWeight.COSINE
                ? cosine(hop, target.data())
                : distance(hop, target.data());
      }
      MathEx.softmax(weights);
      row.fill(0);
      for (int k = 0; k < hops.length; k++) {
        row.add((float) weights[k], hops[k]);
      }
      sum.paste(row, i, 0);
    }
    return sum;
  }

  /** 0 where either row is empty. */
  private double cosine(float[] x, float[] y) {
    float[] counts = twins.counts();
    double both = 0;
    double first = 0;
    double second = 0;
    for (int j = 0; j < x.length; j++) {
      float weighted = counts[j] * x[j];
      both += weighted * y[j];
      first += weighted * x[j];
      second += counts[j] * y[j] * y[j];
    }
    return first == 0 || second == 0 ? 0 : both / Math.sqrt(first * second);
  }

  private double distance(float[] x, float[] y) {
    float[] counts = twins.counts();
    double sum = 0;
    for (int j = 0; j < x.length; j++) {
      sum += counts[j] * (x[j] - y[j]) * (x[j] - y[j]);
    }
    return Math.sqrt(sum);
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
