package org.lnclink.model.transformer;

import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.embedding.Twins;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/**
 * One side's features in the network's order. Nodes with equal features and degree form a group,
 * which is one row of the Transformer. An input that is left out has no columns.
 */
final class SideInputs {
  private final int[][] links;
  private final float[][] global;
  private final float[][] local;
  private final float[][] structure;
  private final Twins twins;

  SideInputs(
      Network network,
      Side side,
      Embedding globalInput,
      @Nullable Embedding localInput,
      @Nullable Embedding structuralInput,
      Provenance.Builder made,
      Progress progress) {
    Names names = network.names(side);
    links = network.cells().neighbours(side);
    global = aligned(globalInput, side, names, made);
    local = aligned(localInput, side, names, made);
    structure = aligned(structuralInput, side, names, made);
    twins = Twins.of(names.size(), this::everything, progress);
  }

  private static float[][] aligned(
      @Nullable Embedding input, Side side, Names names, Provenance.Builder made) {
    if (input == null) {
      return new float[names.size()][0];
    }
    Vectors vectors = input.vectors(side);
    made.read(input).join(side, names, input.kind() + " embedding", vectors.names());
    float[][] rows = vectors.on(names);
    for (int i = 0; i < rows.length; i++) {
      for (float value : rows[i]) {
        if (!Float.isFinite(value)) {
          throw InputException.of(
              "Transformer Fusion: the %s embedding of \"%s\" holds %s.",
              input.kind(), names.get(i), value);
        }
      }
    }
    return rows;
  }

  private float[] everything(int node) {
    float[] small = ArrayUtils.add(structure[node], (float) links[node].length);
    return ArrayUtils.addAll(global[node], ArrayUtils.addAll(local[node], small));
  }

  Twins twins() {
    return twins;
  }

  int degree(int group) {
    return links[twins.firsts()[group]].length;
  }

  /** The number of features of each node. */
  long width() {
    return everything(0).length;
  }

  /** The global features of each group, not yet scaled. */
  Matrix global() {
    return byGroup(global);
  }

  /** The local features of each group: each column centred, and all at a root mean square of 1. */
  Matrix local() {
    Matrix features = byGroup(local);
    double[] sums = new double[features.columns()];
    for (int a = 0; a < features.rows(); a++) {
      for (int j = 0; j < sums.length; j++) {
        sums[j] += (double) twins.counts()[a] * features.get(a, j);
      }
    }
    float[] shifts = new float[sums.length];
    for (int j = 0; j < sums.length; j++) {
      shifts[j] = (float) (-sums[j] / local.length);
    }
    features.addToRows(shifts);
    return features.scale(unitFactor(squares(features), cells(features)));
  }

  Matrix structure() {
    return byGroup(structure);
  }

  /** The sum of squares over all nodes, from features by group. */
  double squares(Matrix features) {
    double sum = 0;
    for (int a = 0; a < features.rows(); a++) {
      for (float value : features.row(a)) {
        sum += (double) twins.counts()[a] * value * value;
      }
    }
    return sum;
  }

  /** The number of values over all nodes, from features by group. */
  double cells(Matrix features) {
    return (double) links.length * features.columns();
  }

  /** What brings values to a root mean square of 1. */
  static float unitFactor(double squares, double cells) {
    return squares == 0 ? 1 : (float) (Math.sqrt(cells / squares));
  }

  private Matrix byGroup(float[][] rows) {
    float[][] firsts = new float[twins.size()][];
    for (int a = 0; a < firsts.length; a++) {
      firsts[a] = rows[twins.firsts()[a]];
    }
    return Matrix.of(firsts);
  }
}
