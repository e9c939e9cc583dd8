package org.lnclink.model.ranker.biology;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.lnclink.math.linalg.Matrix;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;
import org.lnclink.model.ranker.source.biology.BiologyGroup;

/**
 * The features of lncRNAs alone, standardised. A missing value becomes the mean; each table also
 * says what it lacks.
 *
 * @param columns for each feature, each lncRNA's value
 */
record GeneTraits(float[][] columns) {
  private static final float CLIP = 5;

  static GeneTraits of(List<BiologyGroup> groups, int[] genes) {
    Matrix rows =
        new Matrix(
            genes.length, groups.stream().mapToInt(group -> group.traitNames().size()).sum());
    Row row = new Row(rows.data(), 0);
    for (int gene : genes) {
      groups.forEach(group -> group.writeTraits(gene, row));
    }
    float[][] columns = rows.transposed().toRows();
    Arrays.stream(columns).forEach(GeneTraits::standardise);
    return new GeneTraits(columns);
  }

  private static void standardise(float[] column) {
    SummaryStatistics known = new SummaryStatistics();
    IntStream.range(0, column.length)
        .mapToDouble(k -> column[k])
        .filter(Double::isFinite)
        .forEach(known::addValue);
    double mean = known.getMean();
    double deviation = known.getStandardDeviation();
    for (int k = 0; k < column.length; k++) {
      column[k] =
          Float.isNaN(column[k]) || !(deviation > 0)
              ? 0
              : (float) Math.max(-CLIP, Math.min(CLIP, (column[k] - mean) / deviation));
    }
  }

  int width() {
    return columns.length;
  }

  int size() {
    return columns[0].length;
  }

  double[] row(int lncrna) {
    double[] row = new double[columns.length];
    Arrays.setAll(row, f -> columns[f][lncrna]);
    return row;
  }

  /** The columns of some lncRNAs, which may repeat. */
  float[][] select(int[] lncrnas) {
    float[][] selected = new float[columns.length][lncrnas.length];
    for (int f = 0; f < columns.length; f++) {
      for (int r = 0; r < lncrnas.length; r++) {
        selected[f][r] = columns[f][lncrnas[r]];
      }
    }
    return selected;
  }
}
