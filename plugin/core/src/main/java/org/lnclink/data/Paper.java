package org.lnclink.data;

/**
 * One report of a link.
 *
 * @param pubmedId empty where the input has none
 * @param year {@link #NO_YEAR} where the input has none
 */
public record Paper(String pubmedId, int year) {
  public static final int NO_YEAR = 0;

  public boolean hasYear() {
    return year != NO_YEAR;
  }
}
