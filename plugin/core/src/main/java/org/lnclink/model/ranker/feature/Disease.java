package org.lnclink.model.ranker.feature;

import org.lnclink.elements.Names;

/**
 * What is known of a disease apart from its links. Other diseases are columns of the network.
 *
 * @param column its own column, or {@link Names#ABSENT} where it is scored as a new disease
 * @param similarity to each column, with zero for its own
 */
public record Disease(int column, float[] similarity, float meanSimilarity, Relatives relatives) {
  /** The columns that stand above, below and beside a disease in the ontology, each ascending. */
  public record Relatives(int[] ancestors, int[] parents, int[] descendants, int[] siblings) {
    public static final Relatives NONE =
        new Relatives(new int[0], new int[0], new int[0], new int[0]);
  }

  public static Disease of(int column, float[] similarity, Relatives relatives) {
    double sum = 0;
    for (float value : similarity) {
      sum += value;
    }
    return new Disease(column, similarity, (float) (sum / similarity.length), relatives);
  }

  public boolean isNew() {
    return column == Names.ABSENT;
  }

  public Disease asNew() {
    return new Disease(Names.ABSENT, similarity, meanSimilarity, relatives);
  }
}
