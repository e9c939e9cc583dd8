package org.lnclink.model.ranker.source.biology;

/**
 * A disease, with the lncRNAs that have been reported for it or for diseases like it.
 *
 * @param genes those with a weight
 * @param weights by gene number
 */
public record StudiedGenes(String name, int[] genes, float[] weights) {
  /** A mean over a disease's genes is drawn towards that of all by so many average genes. */
  static final float SHRINKAGE = 10;
}
