package org.lnclink.model;

import java.util.Arrays;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;

/**
 * Each node's most similar other nodes, best first. Of equally similar nodes the earlier comes
 * first, and one of similarity zero is no neighbour.
 */
public record Nearest(int[][] nodes, float[][] weights) {
  /** So many nodes with no neighbours. */
  public static Nearest none(int size) {
    return new Nearest(new int[size][0], new float[size][0]);
  }

  /** The neighbours among these names. A name that the similarity lacks has none. */
  public static Nearest of(Similarity similarity, Names names, int count) {
    int[] position = names.positionsIn(similarity.names());
    Nearest nearest = none(position.length);
    float[] row = new float[position.length];
    for (int i = 0; i < position.length; i++) {
      if (position[i] != Names.ABSENT) {
        float[] values = similarity.values()[position[i]];
        for (int k = 0; k < row.length; k++) {
          row[k] = k == i || position[k] == Names.ABSENT ? 0 : values[position[k]];
        }
        nearest.choose(i, row, count);
      }
    }
    return nearest;
  }

  /** Fills in one node's neighbours from its similarities, of which its own must be zero. */
  public void choose(int node, float[] similarities, int count) {
    int[] best = new int[count + 1];
    float[] values = new float[count + 1];
    int size = 0;
    for (int k = 0; k < similarities.length; k++) {
      if (similarities[k] > values[count - 1]) {
        int at = size;
        for (; at > 0 && values[at - 1] < similarities[k]; at--) {
          values[at] = values[at - 1];
          best[at] = best[at - 1];
        }
        values[at] = similarities[k];
        best[at] = k;
        size = Math.min(count, size + 1);
      }
    }
    nodes[node] = Arrays.copyOf(best, size);
    weights[node] = Arrays.copyOf(values, size);
  }

  public Fields fields() {
    return new Fields().put("nodes", nodes).put("weights", weights);
  }

  public static Nearest from(Fields fields) {
    return new Nearest(fields.intRows("nodes"), fields.floatRows("weights"));
  }
}
