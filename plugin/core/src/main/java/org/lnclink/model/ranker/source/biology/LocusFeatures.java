package org.lnclink.model.ranker.source.biology;

import java.util.Arrays;
import java.util.List;
import org.lnclink.data.biology.Locus;
import org.lnclink.model.biology.GeneLoci;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/** How long an lncRNA's gene is, and how it lies to the coding genes around it. */
record LocusFeatures(String table, GeneLoci loci) implements BiologyGroup {
  @Override
  public String title() {
    return "loci: " + table;
  }

  @Override
  public List<String> traitNames() {
    return List.of(
        "gene's length",
        "distance to the neighbour",
        "distance to the neighbour's promoter",
        "on the neighbour's strand",
        "neighbour's length",
        "coding genes near",
        "coding genes in the region",
        "small RNA genes hosted",
        "share inside a coding gene on its strand",
        "share antisense to a coding gene");
  }

  @Override
  public void writeTraits(int gene, Row row) {
    Locus own = loci.locus(gene);
    row.log(own.isKnown() ? own.end() - own.start() : Double.NaN);
    Locus other = loci.locus(loci.nearest(gene));
    double known = other.isKnown() ? 1 : Double.NaN;
    row.log(known * own.gapTo(other)).log(known * Math.abs(own.promoter() - other.promoter()));
    row.add(known * own.strand() * other.strand())
        .log(known * (other.end() - other.start()))
        .log(known * loci.near(gene).length);
    row.log(known * loci.codingAround(gene)).log(own.isKnown() ? loci.hosted(gene) : Double.NaN);
    row.add(known * overlap(gene, true)).add(known * overlap(gene, false));
  }

  /**
   * The greatest share of the gene that one coding gene covers, on the same strand or the other.
   */
  private double overlap(int gene, boolean sense) {
    Locus own = loci.locus(gene);
    return Arrays.stream(loci.near(gene))
        .mapToObj(loci::locus)
        .filter(other -> (other.strand() == own.strand()) == sense)
        .mapToDouble(
            other ->
                Math.max(0, Math.min(own.end(), other.end()) - Math.max(own.start(), other.start()))
                    / (own.end() - own.start() + 1.0))
        .max()
        .orElse(0);
  }

  @Override
  public List<String> matchNames() {
    return List.of("the disease's lncRNAs with the same neighbour");
  }

  @Override
  public FeatureGroup.Column matches(StudiedGenes disease) {
    float[] beside = new float[disease.weights().length];
    for (int gene : disease.genes()) {
      if (loci.near(gene).length > 0) {
        beside[loci.nearest(gene)] += disease.weights()[gene];
      }
    }
    return (gene, row) ->
        row.log(
            loci.near(gene).length == 0
                ? 0
                : Math.max(0, beside[loci.nearest(gene)] - disease.weights()[gene]));
  }
}
