package org.lnclink.model.ranker.source.biology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.elements.Names;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.biology.DiseaseGenes;
import org.lnclink.model.biology.GenePartners;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/**
 * Whether an lncRNA lies beside, binds or is expressed like the genes that one table gives a
 * disease.
 */
final class GeneDiseaseFeatures implements BiologyGroup {
  private final DiseaseGenes table;
  private final BiologyIndex biology;
  private final List<ProfileSpace> spaces;

  /** For each table of profiles, each gene's likeness to the genes of all diseases. */
  private final List<float[]> usual;

  GeneDiseaseFeatures(DiseaseGenes table, BiologyIndex biology, List<ProfileSpace> spaces) {
    this.table = table;
    this.biology = biology;
    this.spaces = spaces;
    int[] all = IntStream.range(0, biology.size()).filter(gene -> table.count(gene) > 0).toArray();
    usual = spaces.stream().map(space -> space.usual(all)).toList();
  }

  @Override
  public String title() {
    return "gene diseases: " + table.table().title();
  }

  @Override
  public List<String> traitNames() {
    List<String> names = new ArrayList<>(List.of("neighbour's diseases", "near genes' diseases"));
    biology
        .partners()
        .forEach(partners -> names.add("diseases of partners in " + partners.table().title()));
    return names;
  }

  @Override
  public void writeTraits(int gene, Row row) {
    int neighbour = biology.loci().nearest(gene);
    row.log(neighbour == Names.ABSENT ? Double.NaN : table.count(neighbour));
    row.log(
        neighbour == Names.ABSENT
            ? Double.NaN
            : Arrays.stream(biology.loci().near(gene)).map(table::count).sum());
    for (GenePartners partners : biology.partners()) {
      row.log(
          Arrays.stream(partners.of(gene))
              .map(partner -> table.count(partners.gene(partner)))
              .average()
              .orElse(Double.NaN));
    }
  }

  @Override
  public List<String> matchNames() {
    List<String> names = new ArrayList<>(List.of("beside a gene of the disease"));
    biology
        .partners()
        .forEach(
            partners ->
                names.add("the disease's genes among partners in " + partners.table().title()));
    spaces.forEach(
        space ->
            names.add("likeness to the disease's genes in " + space.profiles().table().title()));
    return names;
  }

  @Override
  public FeatureGroup.Column matches(StudiedGenes disease) {
    BitSet genes = table.genesOf(disease.name());
    List<FeatureGroup.Column> parts = new ArrayList<>();
    parts.add(
        (gene, row) -> {
          int neighbour = biology.loci().nearest(gene);
          boolean beside = neighbour != Names.ABSENT && genes.get(neighbour);
          for (int other : biology.loci().near(gene)) {
            beside |= genes.get(other);
          }
          row.add(neighbour == Names.ABSENT ? Float.NaN : beside ? 1 : 0);
        });
    biology.partners().forEach(partners -> parts.add(amongPartners(partners, genes)));
    for (int s = 0; s < spaces.size(); s++) {
      ProfileSpace space = spaces.get(s);
      float[] all = usual.get(s);
      ProfileSpace.Centroid centroid = space.centroid(genes.stream().toArray(), gene -> 1);
      parts.add(
          (gene, row) ->
              row.add(
                  centroid.weight() == 0
                      ? Float.NaN
                      : space.likeness(gene, centroid, 0, all[gene])));
    }
    return (gene, row) -> {
      for (FeatureGroup.Column part : parts) {
        part.write(gene, row);
      }
    };
  }

  /**
   * (found − expected) / √(expected + 1), where partners are expected as often as the table lists
   * them.
   */
  private static FeatureGroup.Column amongPartners(GenePartners partners, BitSet genes) {
    byte[] marks = new byte[partners.table().partners().size()];
    long marked = 0;
    for (int partner = 0; partner < marks.length; partner++) {
      if (genes.get(partners.gene(partner))) {
        marks[partner] = 1;
        marked += partners.holders(partner);
      }
    }
    double share = (double) marked / partners.table().pairs().size();
    return (gene, row) -> {
      int[] own = partners.of(share == 0 ? Names.ABSENT : gene);
      int found = 0;
      for (int partner : own) {
        found += marks[partner];
      }
      double expected = share * own.length;
      row.add(own.length == 0 ? Double.NaN : (found - expected) / Math.sqrt(expected + 1));
    };
  }
}
