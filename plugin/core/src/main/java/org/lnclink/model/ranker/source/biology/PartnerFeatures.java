package org.lnclink.model.ranker.source.biology;

import static org.lnclink.model.ranker.feature.FeatureGroup.ratio;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.lnclink.model.biology.GenePartners;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/** How many partners an lncRNA has in one table, and whether the disease's lncRNAs share them. */
final class PartnerFeatures implements BiologyGroup {
  private final GenePartners partners;

  /** For each partner, its mean weight among the lncRNAs with links and partners. */
  private final float[] usual;

  PartnerFeatures(GenePartners partners, int[] linked) {
    this.partners = partners;
    usual = new float[partners.table().partners().size()];
    float total = add(linked, gene -> 1, usual);
    for (int p = 0; p < usual.length; p++) {
      usual[p] = ratio(usual[p], total);
    }
  }

  /** Adds the genes' rows of partners, each of unit length, and returns their total weight. */
  private float add(int[] genes, IntToDoubleFunction weight, float[] sums) {
    float total = 0;
    for (int gene : genes) {
      int[] own = partners.of(gene);
      float each = (float) (weight.applyAsDouble(gene) / Math.sqrt(own.length));
      for (int partner : own) {
        sums[partner] += each;
      }
      total += own.length > 0 ? (float) weight.applyAsDouble(gene) : 0;
    }
    return total;
  }

  @Override
  public String title() {
    return "partners: " + partners.table().title();
  }

  @Override
  public List<String> traitNames() {
    return List.of("is listed", "listed partners");
  }

  @Override
  public void writeTraits(int gene, Row row) {
    int count = partners.of(gene).length;
    row.add(Math.min(1, count)).log(count == 0 ? Double.NaN : count);
  }

  @Override
  public List<String> matchNames() {
    return List.of("partners shared with the disease's lncRNAs");
  }

  /** Σ w (cosine − usual cosine) / (Σ w + shrinkage), over the disease's other lncRNAs. */
  @Override
  public FeatureGroup.Column matches(StudiedGenes disease) {
    float[] sums = new float[usual.length];
    float total = add(disease.genes(), gene -> disease.weights()[gene], sums);
    return (gene, row) -> {
      int[] own = partners.of(gene);
      float weight = disease.weights()[gene];
      float others = total - weight;
      float sum = 0;
      for (int partner : own) {
        sum += sums[partner] - others * usual[partner];
      }
      row.add(
          own.length == 0
              ? Double.NaN
              : (sum / Math.sqrt(own.length) - weight) / (others + StudiedGenes.SHRINKAGE));
    };
  }
}
