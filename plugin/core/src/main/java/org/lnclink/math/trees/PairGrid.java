package org.lnclink.math.trees;

/**
 * Every pair of an item of one side with an item of another. A pair's features are those of its
 * first item, then those of its second.
 *
 * @param first the first side's columns, at least one
 * @param second the second side's columns, at least one
 */
public record PairGrid(float[][] first, float[][] second) {
  public int firstItems() {
    return first[0].length;
  }

  public int secondItems() {
    return second[0].length;
  }

  public int width() {
    return first.length + second.length;
  }

  /** One feature of one pair. */
  public float value(int feature, int firstItem, int secondItem) {
    return feature < first.length
        ? first[feature][firstItem]
        : second[feature - first.length][secondItem];
  }
}
