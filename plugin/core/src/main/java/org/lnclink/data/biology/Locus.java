package org.lnclink.data.biology;

/**
 * Where a gene lies, from its first base to its last.
 *
 * @param chromosome without "chr"; empty where the place is not known
 * @param strand 1, −1, or 0 where it is not known
 */
public record Locus(String chromosome, int start, int end, int strand) {
  public static final Locus UNKNOWN = new Locus("", 0, 0, 0);

  public boolean isKnown() {
    return !chromosome.isEmpty();
  }

  /** The bases between two genes of one chromosome: 0 where they overlap. */
  public int gapTo(Locus other) {
    return Math.max(0, Math.max(start - other.end, other.start - end));
  }

  /** Where transcription starts. */
  public int promoter() {
    return strand < 0 ? end : start;
  }
}
