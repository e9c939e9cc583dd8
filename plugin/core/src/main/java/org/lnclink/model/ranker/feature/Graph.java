package org.lnclink.model.ranker.feature;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;

/** The links that features may see, with the counts that several groups need. */
public final class Graph {
  private static final int[] NO_LINKS = {};

  public final Cells links;

  /** c: each disease's number of links. */
  public final float[] degrees;

  /** C: how many lncRNAs two diseases share, with a zero diagonal. */
  public final float[][] shared;

  private final float[] zeros;

  /** The diseases that {@link Ease} regresses on, ascending. */
  final int[] core;

  /** For each lncRNA, the places in the core of its diseases. */
  final int[][] inCore;

  private final int coreSize;

  Graph(Cells links, int coreSize) {
    this.coreSize = coreSize;
    this.links = links;
    zeros = new float[links.columns()];
    degrees = new float[links.columns()];
    shared = gram(0);
    for (int j = 0; j < degrees.length; j++) {
      degrees[j] = shared[j][j];
      shared[j][j] = 0;
    }
    core =
        IntStream.range(0, degrees.length)
            .filter(j -> degrees[j] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -degrees[j]))
            .limit(coreSize)
            .mapToInt(j -> j)
            .sorted()
            .toArray();
    int[] places = new int[degrees.length];
    Arrays.fill(places, Names.ABSENT);
    for (int a = 0; a < core.length; a++) {
      places[core[a]] = a;
    }
    inCore = new int[links.rows()][];
    Arrays.setAll(inCore, i -> among(links.inRow(i), places));
  }

  private static int[] among(int[] diseases, int[] places) {
    int[] found = new int[diseases.length];
    int size = 0;
    for (int k : diseases) {
      if (places[k] != Names.ABSENT) {
        found[size++] = places[k];
      }
    }
    return size == found.length ? found : Arrays.copyOf(found, size);
  }

  /** A graph of the same kind over other links. */
  public Graph over(Cells other) {
    return new Graph(other, coreSize);
  }

  /** AᵀA, with each lncRNA weighted by its number of links to the minus this power. */
  public float[][] gram(int power) {
    float[][] gram = new float[links.columns()][links.columns()];
    for (int i = 0; i < links.rows(); i++) {
      int[] diseases = links.inRow(i);
      float weight = power == 0 ? 1 : 1f / diseases.length;
      for (int j : diseases) {
        for (int k : diseases) {
          gram[j][k] += weight;
        }
      }
    }
    return gram;
  }

  /** An lncRNA's diseases. Those past the last row are new, and have none. */
  public int[] of(int lncrna) {
    return lncrna < links.rows() ? links.inRow(lncrna) : NO_LINKS;
  }

  /** A disease's lncRNAs. */
  public int[] of(Disease disease) {
    return disease.isNew() ? NO_LINKS : links.inColumn(disease.column());
  }

  /** A disease's row of a disease × disease table, which is zero for a new disease. */
  public float[] row(float[][] table, Disease disease) {
    return disease.isNew() ? zeros : table[disease.column()];
  }

  static float sum(int[] places, float[] values) {
    float sum = 0;
    for (int k : places) {
      sum += values[k];
    }
    return sum;
  }

  /** aᵀ T a for a row a that is 1 in these places. */
  public static float quadratic(int[] places, float[][] table) {
    float sum = 0;
    for (int k : places) {
      sum += sum(places, table[k]);
    }
    return sum;
  }
}
