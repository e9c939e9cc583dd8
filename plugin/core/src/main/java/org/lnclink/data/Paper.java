package org.lnclink.data;

import java.util.Comparator;
import java.util.List;

/**
 * One report of a link.
 *
 * @param pubmedId empty where the input has none
 * @param year {@link #NO_YEAR} where the input has none
 */
public record Paper(String pubmedId, int year) {
  public static final int NO_YEAR = 0;

  /** PubMed ids from the earliest on. */
  public static final Comparator<String> ID_ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  public boolean hasYear() {
    return year != NO_YEAR;
  }

  /** The PubMed ids of these papers, each once and the latest first. */
  public static List<String> latestIds(List<Paper> papers) {
    return papers.stream()
        .map(Paper::pubmedId)
        .filter(id -> !id.isEmpty())
        .distinct()
        .sorted(ID_ORDER.reversed())
        .toList();
  }
}
