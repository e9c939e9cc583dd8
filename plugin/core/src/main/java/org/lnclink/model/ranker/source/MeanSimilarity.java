package org.lnclink.model.ranker.source;

import java.util.List;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Names;

/** Several similarities of one side as one: for two names, the mean of those that hold both. */
public final class MeanSimilarity {
  private final List<Similarity> views;
  private final int size;
  private final int[][] positions;

  /** What brings each view into the range 0 to 1. */
  private final float[] scales;

  public MeanSimilarity(List<Similarity> views, Names targets) {
    this.views = views;
    size = targets.size();
    positions = views.stream().map(view -> targets.positionsIn(view.names())).toArray(int[][]::new);
    scales = new float[views.size()];
    for (int v = 0; v < scales.length; v++) {
      scales[v] = 1;
      for (float[] row : views.get(v).values()) {
        for (float value : row) {
          scales[v] = Math.max(scales[v], value);
        }
      }
    }
  }

  /** A name's similarity to each target, and {@code otherwise} where no view holds both. */
  public float[] row(String name, float[] otherwise) {
    float[] sums = new float[size];
    int[] counts = new int[size];
    for (int v = 0; v < positions.length; v++) {
      int own = views.get(v).names().indexOf(name);
      for (int k = 0; own != Names.ABSENT && k < size; k++) {
        if (positions[v][k] != Names.ABSENT) {
          sums[k] += views.get(v).values()[own][positions[v][k]] / scales[v];
          counts[k]++;
        }
      }
    }
    for (int k = 0; k < size; k++) {
      sums[k] = counts[k] == 0 ? otherwise[k] : sums[k] / counts[k];
    }
    return sums;
  }
}
