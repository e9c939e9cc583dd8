package org.lnclink.model.stack;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Vectors;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.math.linalg.PrincipalComponents;
import org.lnclink.math.trees.PairGrid;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Joins embeddings by name into the features of every lncRNA and every disease. */
final class NodeFeatures {
  private NodeFeatures() {}

  static PairGrid of(
      Network network,
      List<Embedding> embeddings,
      StackSettings settings,
      SplittableRandom random,
      Provenance.Builder provenance,
      Progress progress) {
    List<float[][]> sides = new ArrayList<>();
    for (Side side : Side.values()) {
      Names names = network.names(side);
      List<float[]> columns = new ArrayList<>();
      for (Embedding embedding : embeddings) {
        if (!embedding.has(side)) {
          continue;
        }
        Vectors vectors = embedding.vectors(side);
        provenance
            .read(embedding)
            .join(side, names, embedding.kind() + " embedding", vectors.names());
        float[][] rows = vectors.on(names);
        requireFinite(rows, names, embedding.kind());
        Matrix features;
        if (vectors.width() > settings.maxWidth()) {
          features = PrincipalComponents.of(rows, settings.maxWidth(), random, progress);
          provenance.fact(
              embedding.kind() + " " + side.noun() + " features",
              vectors.width() + " reduced to " + features.columns() + " principal components");
        } else {
          features = Matrix.of(rows);
        }
        columns.addAll(List.of(features.transposed().toRows()));
      }
      if (columns.isEmpty()) {
        throw InputException.of(
            "Stacking Ensemble needs features for both sides, but no embedding has %s vectors.",
            side.noun());
      }
      if (settings.degrees()) {
        columns.add(degrees(network.cells().neighbours(side)));
      }
      sides.add(columns.toArray(float[][]::new));
    }
    return new PairGrid(sides.get(0), sides.get(1));
  }

  /** No link counts as one: a node in a training link has one at least, but in a new link not. */
  private static float[] degrees(int[][] neighbours) {
    float[] column = new float[neighbours.length];
    for (int node = 0; node < column.length; node++) {
      column[node] = (float) StrictMath.log(Math.max(1, neighbours[node].length));
    }
    return column;
  }

  private static void requireFinite(float[][] rows, Names names, String kind) {
    for (int i = 0; i < rows.length; i++) {
      for (float value : rows[i]) {
        if (!Float.isFinite(value)) {
          throw InputException.of(
              "Stacking Ensemble: the %s embedding of \"%s\" holds %s.", kind, names.get(i), value);
        }
      }
    }
  }
}
