package org.lnclink.model.ranker.source.biology;

import java.util.ArrayList;
import java.util.List;
import org.lnclink.model.biology.BiologyIndex;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureGroup.Row;

/**
 * The features of one table of biology. lncRNAs are gene numbers here, and a missing value is NaN.
 * Several threads may ask at once.
 */
public interface BiologyGroup {
  /** What importance tables call the group. */
  String title();

  /** The features of an lncRNA alone, in the order written. */
  List<String> traitNames();

  void writeTraits(int gene, Row row);

  /** The features of a pair, in the order written. */
  List<String> matchNames();

  /** Prepares the pairs of one disease. They must not read the lncRNA's own links. */
  FeatureGroup.Column matches(StudiedGenes disease);

  /**
   * The registry of sources. Stored models know features by their place, so a new one goes last.
   */
  static List<BiologyGroup> of(BiologyIndex biology, int[] linked) {
    List<BiologyGroup> groups = new ArrayList<>();
    List<ProfileSpace> spaces =
        biology.profiles().stream().map(table -> new ProfileSpace(table, biology.size())).toList();
    biology
        .tables()
        .catalogue()
        .ifPresent(genes -> groups.add(new LocusFeatures(genes.title(), biology.loci())));
    spaces.forEach(space -> groups.add(new ProfileFeatures(space, biology.loci(), linked)));
    biology.partners().forEach(table -> groups.add(new PartnerFeatures(table, linked)));
    biology
        .diseaseGenes()
        .forEach(table -> groups.add(new GeneDiseaseFeatures(table, biology, spaces)));
    spaces.forEach(space -> groups.add(new ProfileTotals(space, biology.loci(), biology.size())));
    return groups;
  }
}
