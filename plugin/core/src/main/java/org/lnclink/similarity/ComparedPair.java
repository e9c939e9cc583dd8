package org.lnclink.similarity;

import java.util.BitSet;

/**
 * Two names in a given similarity, with their links.
 *
 * @param first and second number the names in the sketch
 * @param value the similarity
 */
record ComparedPair(int first, int second, double value, Overlap all, Overlap harmless) {
  /** The numbers of links of two names, and how many partners they share. */
  record Overlap(int first, int second, int shared) {
    static Overlap of(BitSet first, BitSet second) {
      BitSet both = (BitSet) first.clone();
      both.and(second);
      return new Overlap(first.cardinality(), second.cardinality(), both.cardinality());
    }

    /** The squared distance of the two profiles. */
    int distance() {
      return first + second - 2 * shared;
    }

    double cosine() {
      return shared == 0 ? 0 : shared / Math.sqrt((double) first * second);
    }

    /**
     * The least that a functional similarity can be, since a shared partner matches itself by 1.
     */
    double dice() {
      return shared == 0 ? 0 : 2.0 * shared / (first + second);
    }
  }
}
