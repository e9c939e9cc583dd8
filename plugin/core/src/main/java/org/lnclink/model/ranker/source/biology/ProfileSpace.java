package org.lnclink.model.ranker.source.biology;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.biology.Profiles.Measure;
import org.lnclink.math.linalg.Sums;
import org.lnclink.model.biology.GeneProfiles;
import org.lnclink.model.ranker.feature.FeatureGroup;

/** A table's profiles on a scale where they can be summed and compared. */
final class ProfileSpace {
  private static final double LOG_2 = StrictMath.log(2);

  private final GeneProfiles profiles;

  /** By gene: amounts as log₂(1 + x), and other values as they are. */
  private final float[][] levels;

  /** By gene: levels less the gene's mean (changes as they are), over 1 + their length. */
  private final float[][] shapes;

  private final float[] centres;
  private final float[] rarities;

  ProfileSpace(GeneProfiles profiles, int genes) {
    centres = new float[genes];
    rarities = new float[genes];
    this.profiles = profiles;
    levels = new float[genes][];
    shapes = new float[genes][];
    for (int gene = 0; gene < genes; gene++) {
      float[] row = profiles.row(gene);
      if (row != null) {
        levels[gene] = profiles.table().measure() == Measure.EXPRESSION ? logarithms(row) : row;
        summarise(gene, levels[gene]);
        shapes[gene] = shape(levels[gene], centres[gene]);
      }
    }
  }

  private static float[] logarithms(float[] row) {
    float[] levels = new float[row.length];
    for (int c = 0; c < row.length; c++) {
      levels[c] = (float) (Math.log(1 + row[c]) / LOG_2);
    }
    return levels;
  }

  private void summarise(int gene, float[] row) {
    float sum = 0;
    int count = 0;
    for (float value : row) {
      if (!Float.isNaN(value)) {
        sum += value;
        count++;
      }
    }
    centres[gene] = isChange() ? 0 : sum / count;
    rarities[gene] = (float) (1 / Math.sqrt(1 + count));
  }

  /** A gene's usual level: its mean amount, or no change. */
  float centre(int gene) {
    return centres[gene];
  }

  /** 1 / √(1 + the number of a gene's values). */
  float rarity(int gene) {
    return rarities[gene];
  }

  /** A missing value adds nothing to any product. */
  private static float[] shape(float[] row, float centre) {
    float[] shape = new float[row.length];
    for (int c = 0; c < row.length; c++) {
      shape[c] = Float.isNaN(row[c]) ? 0 : row[c] - centre;
    }
    float length = 1 + (float) Math.sqrt(dot(shape, shape));
    for (int c = 0; c < row.length; c++) {
      shape[c] /= length;
    }
    return shape;
  }

  GeneProfiles profiles() {
    return profiles;
  }

  /** What importance tables call the features of this table. */
  String title() {
    return "profiles: " + profiles.table().title();
  }

  boolean isChange() {
    return profiles.table().measure() == Measure.CHANGE;
  }

  int width() {
    return profiles.table().conditions().size();
  }

  float @Nullable [] levels(int gene) {
    return gene < 0 ? null : levels[gene];
  }

  /** The weighted sum of some genes' shapes. */
  Centroid centroid(int[] genes, IntToDoubleFunction weight) {
    float[] sum = new float[width()];
    float total = 0;
    for (int gene : genes) {
      if (shapes[gene] != null) {
        Sums.add(sum, (float) weight.applyAsDouble(gene), shapes[gene]);
        total += (float) weight.applyAsDouble(gene);
      }
    }
    return new Centroid(sum, total);
  }

  record Centroid(float[] sum, float weight) {}

  /** Each gene's product with the mean shape of some genes, or NaN where it has no profile. */
  float[] usual(int[] genes) {
    Centroid all = centroid(genes, gene -> 1);
    float[] products = new float[shapes.length];
    for (int gene = 0; gene < shapes.length; gene++) {
      products[gene] =
          shapes[gene] == null
              ? Float.NaN
              : FeatureGroup.ratio(dot(shapes[gene], all.sum()), all.weight());
    }
    return products;
  }

  /**
   * Σ w (s · s' − usual) / (Σ w + shrinkage), over the centroid's other genes.
   *
   * @param own the gene's own weight in the centroid
   */
  float likeness(int gene, Centroid centroid, float own, float usual) {
    float[] shape = shapes[gene];
    if (shape == null) {
      return Float.NaN;
    }
    float others = centroid.weight() - own;
    float sum = dot(shape, centroid.sum()) - (own == 0 ? 0 : own * dot(shape, shape));
    return (sum - others * usual) / (others + StudiedGenes.SHRINKAGE);
  }

  /** From 0 for a flat profile towards 1. */
  float strength(int gene) {
    return agreement(gene, gene);
  }

  /** The product of two genes' shapes. */
  float agreement(int gene, int other) {
    return other < 0 || shapes[gene] == null || shapes[other] == null
        ? Float.NaN
        : dot(shapes[gene], shapes[other]);
  }

  private static float dot(float[] a, float[] b) {
    float sum = 0;
    for (int c = 0; c < a.length; c++) {
      sum += a[c] * b[c];
    }
    return sum;
  }
}
