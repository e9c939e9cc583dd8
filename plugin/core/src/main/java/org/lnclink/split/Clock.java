package org.lnclink.split;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.runtime.InputException;

/** What puts papers in order of time. PubMed gives out its ids in order. */
public enum Clock {
  YEAR("until"),
  PUBMED_ID("until_pubmed_id");

  /** The time of a paper that this clock cannot place. */
  public static final int UNDATED = 0;

  /** The share of the papers that a clock must place for a table to count as dated. */
  private static final double MOST = 0.9;

  private static final int FIRST_YEAR = 2000;

  /** About the last id that PubMed gave out in each year from the first, in ten thousands. */
  private static final int[] LAST_IDS = {
    1114, 1176, 1251, 1470, 1562, 1638, 1720, 1817, 1912, 2004, 2119, 2221, 2328, 2438, 2555, 2672,
    2804, 2929, 3060, 3189, 3338, 3497, 3659, 3816, 3974
  };

  private final String column;

  Clock(String column) {
    this.column = column;
  }

  /** The column of a table of folds or metrics that holds a cut-off on this clock. */
  public String column() {
    return column;
  }

  public int time(Paper paper) {
    if (this == YEAR) {
      return paper.hasYear() ? paper.year() : UNDATED;
    }
    return Math.max(UNDATED, NumberUtils.toInt(paper.pubmedId(), UNDATED));
  }

  /** The clock that places most of a network's papers, years before ids. */
  static Clock of(Network network) {
    double years = YEAR.share(network);
    return years >= MOST || years >= PUBMED_ID.share(network) ? YEAR : PUBMED_ID;
  }

  public static boolean isDated(Network network) {
    return of(network).share(network) >= MOST;
  }

  /** A paper with an id counts once, and a link with no paper as one that cannot be placed. */
  private double share(Network network) {
    Set<String> ids = new HashSet<>();
    return IntStream.range(0, network.cells().size())
        .mapToObj(network::papers)
        .flatMap(
            papers -> papers.isEmpty() ? Stream.of(new Paper("", Paper.NO_YEAR)) : papers.stream())
        .filter(paper -> paper.pubmedId().isEmpty() || ids.add(paper.pubmedId()))
        .collect(Collectors.averagingInt(paper -> time(paper) == UNDATED ? 0 : 1));
  }

  Cutoff endOf(int year) {
    if (this == YEAR) {
      return new Cutoff(this, year);
    } else if (year < FIRST_YEAR || year >= FIRST_YEAR + LAST_IDS.length) {
      throw InputException.of(
          "The associations are dated by PubMed ids, which LncLink can match to the years %d to %d, not to %d. Leave the year out, or add a year column.",
          FIRST_YEAR, FIRST_YEAR + LAST_IDS.length - 1, year);
    }
    return new Cutoff(this, LAST_IDS[year - FIRST_YEAR] * 10_000);
  }
}
