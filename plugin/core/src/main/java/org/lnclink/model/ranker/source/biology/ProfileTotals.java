package org.lnclink.model.ranker.source.biology;

import java.util.List;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.GeneLoci;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/**
 * How much an lncRNA is changed or expressed in a whole table of profiles, and how much of that
 * falls to one disease. A change in one cancer alone says more than the same change in twenty.
 */
final class ProfileTotals implements BiologyGroup {
  /** Below this level, amounts are too small to compare. */
  private static final double FAINT = 0.05;

  private final ProfileSpace space;
  private final GeneLoci loci;

  /** By gene, of the sizes of its values as the table gives them. */
  private final float[] sums;

  private final float[] greatest;

  ProfileTotals(ProfileSpace space, GeneLoci loci, int genes) {
    this.space = space;
    this.loci = loci;
    sums = new float[genes];
    greatest = new float[genes];
    for (int gene = 0; gene < genes; gene++) {
      float[] row = space.profiles().row(gene);
      for (int c = 0; row != null && c < row.length; c++) {
        sums[gene] += size(row[c]);
        greatest[gene] = Math.max(greatest[gene], size(row[c]));
      }
    }
  }

  /** A missing value has no part in a total. */
  private static float size(float value) {
    return Float.isNaN(value) ? 0 : Math.abs(value);
  }

  @Override
  public String title() {
    return space.title();
  }

  @Override
  public List<String> traitNames() {
    return space.isChange()
        ? List.of("number of rises", "sum of rises", "number of falls", "sum of falls")
        : List.of("level less the neighbour's", "level over the neighbour's");
  }

  @Override
  public void writeTraits(int gene, Row row) {
    if (space.isChange()) {
      total(gene, 1, row);
      total(gene, -1, row);
    } else {
      // What is faint beside a strong neighbour may be no more than that neighbour's reads.
      double own = level(gene);
      double other = level(loci.nearest(gene));
      row.add(own - other)
          .add(StrictMath.log((Math.max(0, own) + FAINT) / (Math.max(0, other) + FAINT)));
    }
  }

  private void total(int gene, int sign, Row row) {
    float[] changes = space.levels(gene);
    int count = 0;
    double sum = 0;
    for (int c = 0; changes != null && c < changes.length; c++) {
      if (sign * changes[c] > 0) {
        count++;
        sum += sign * changes[c];
      }
    }
    row.log(count).log(sum);
  }

  private double level(int gene) {
    return space.levels(gene) == null ? Double.NaN : space.centre(gene);
  }

  @Override
  public List<String> matchNames() {
    return space.isChange()
        ? List.of(
            "this disease's share of its changes", "this disease's change against its greatest")
        : List.of("this disease's share of its amounts");
  }

  @Override
  public FeatureGroup.Column matches(StudiedGenes disease) {
    int[] columns = space.profiles().columns(disease.name()).columns();
    return (gene, row) -> {
      float[] values = space.profiles().row(columns.length == 0 ? Names.ABSENT : gene);
      float own = values == null ? Float.NaN : 0;
      for (int c = 0; values != null && c < columns.length; c++) {
        own += size(values[columns[c]]) / columns.length;
      }
      if (space.isChange()) {
        row.add(own / (1 + sums[gene])).add(own / (1 + greatest[gene]));
      } else {
        row.add(Math.sqrt(own / (1 + sums[gene])));
      }
    };
  }
}
