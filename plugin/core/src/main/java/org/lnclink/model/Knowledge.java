package org.lnclink.model;

import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.biology.Biology;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SemanticSimilarity;

/**
 * What is known about diseases and lncRNAs apart from their links, and so serves every fold.
 *
 * @param diseaseSimilarity the user's own, which takes the place of the semantic similarity
 */
public record Knowledge(
    @Nullable Ontology ontology,
    @Nullable Similarity diseaseSimilarity,
    @Nullable Similarity sequenceSimilarity,
    Biology biology) {

  /** Knowledge without tables of biology. */
  public Knowledge(
      @Nullable Ontology ontology,
      @Nullable Similarity diseaseSimilarity,
      @Nullable Similarity sequenceSimilarity) {
    this(ontology, diseaseSimilarity, sequenceSimilarity, Biology.NONE);
  }

  /** The similarity of a network's diseases, or null where nothing is known about them. */
  public @Nullable Similarity diseasesOf(
      Network network, StageSettings configuration, Progress progress) {
    if (diseaseSimilarity != null || ontology == null) {
      return diseaseSimilarity;
    }
    return SemanticSimilarity.compute(
        network, ontology, configuration.get(SemanticSettings.class), progress);
  }
}
