package org.lnclink.model.ranker.source.biology;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;
import org.lnclink.model.biology.GeneLoci;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/**
 * What one table of profiles says of an lncRNA and of its neighbour, overall and in the disease.
 */
final class ProfileFeatures implements BiologyGroup {
  private static final List<String> SUMMARY =
      List.of(
          "share of values present",
          "share of values above zero",
          "share of values below zero",
          "greatest value",
          "least value",
          "mean size of values",
          "spread of values",
          "lead of the greatest value");

  /** The columns of a wider table, such as one of samples, would drown all other features. */
  private static final int MOST_COLUMNS = 64;

  private final ProfileSpace space;
  private final GeneLoci loci;
  private final float[] usual;

  ProfileFeatures(ProfileSpace space, GeneLoci loci, int[] linked) {
    this.space = space;
    this.loci = loci;
    usual = space.usual(linked);
  }

  @Override
  public String title() {
    return space.title();
  }

  @Override
  public List<String> traitNames() {
    List<String> names = new ArrayList<>(SUMMARY);
    SUMMARY.forEach(name -> names.add("neighbour's " + name));
    names.add("agreement with the neighbour");
    space.profiles().table().conditions().stream()
        .limit(ownColumns())
        .forEach(column -> names.add("value in " + column.header()));
    return names;
  }

  @Override
  public void writeTraits(int gene, Row row) {
    summarise(space.levels(gene), row);
    summarise(space.levels(loci.nearest(gene)), row);
    row.add(space.agreement(gene, loci.nearest(gene)));
    float[] levels = space.levels(gene);
    for (int c = 0; c < ownColumns(); c++) {
      row.add(levels == null ? Float.NaN : levels[c]);
    }
  }

  /** How many of the table's columns are features themselves. */
  private int ownColumns() {
    return space.width() <= MOST_COLUMNS ? space.width() : 0;
  }

  private void summarise(float @Nullable [] levels, Row row) {
    SummaryStatistics all = new SummaryStatistics();
    int above = 0;
    int below = 0;
    double sizes = 0;
    for (int c = 0; levels != null && c < levels.length; c++) {
      if (!Float.isNaN(levels[c])) {
        all.addValue(levels[c]);
        above += levels[c] > 0 ? 1 : 0;
        below += levels[c] < 0 ? 1 : 0;
        sizes += Math.abs(levels[c]);
      }
    }
    double width = all.getN() == 0 ? Double.NaN : space.width();
    row.add(all.getN() / (double) space.width()).add(above / width).add(below / width);
    row.add(all.getMax())
        .add(all.getMin())
        .add(sizes / all.getN())
        .add(all.getStandardDeviation())
        .add(all.getMax() - all.getMean());
  }

  @Override
  public List<String> matchNames() {
    return List.of(
        "has a value in this disease",
        "raised in this disease",
        "lowered in this disease",
        "above its usual value in this disease",
        "has a value here and in few other columns",
        "likeness to the disease's lncRNAs",
        "changed in other diseases, where this one has no column");
  }

  @Override
  public FeatureGroup.Column matches(StudiedGenes disease) {
    int[] columns = space.profiles().columns(disease.name()).columns();
    ProfileSpace.Centroid centroid =
        space.centroid(disease.genes(), gene -> disease.weights()[gene]);
    return (gene, row) -> {
      own(gene, columns, row);
      row.add(space.likeness(gene, centroid, disease.weights()[gene], usual[gene]));
      row.add(columns.length == 0 && space.isChange() ? space.strength(gene) : Float.NaN);
    };
  }

  /**
   * The mean over the disease's columns: a change as it is, and an amount against the gene's own
   * mean.
   */
  private void own(int gene, int[] columns, Row row) {
    float[] levels = columns.length == 0 ? null : space.levels(gene);
    float sum = 0;
    int count = 0;
    for (int c = 0; levels != null && c < columns.length; c++) {
      if (!Float.isNaN(levels[columns[c]])) {
        sum += levels[columns[c]];
        count++;
      }
    }
    float value = levels == null || count == 0 ? Float.NaN : sum / count - space.centre(gene);
    float present = levels == null ? Float.NaN : (float) count / columns.length;
    row.add(present).log(Math.max(0, value)).log(Math.max(0, -value));
    row.add(value > 0 ? present : 0 * present).add(present * space.rarity(gene));
  }
}
