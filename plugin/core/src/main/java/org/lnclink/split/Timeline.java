package org.lnclink.split;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;

/** Divides a Network in time. */
public final class Timeline {
  /** Below this many later links, the figures of a time split would be noise. */
  static final int FEWEST_LATER_LINKS = 10;

  /** A cut-off before this share of the links says little about a model of the whole table. */
  private static final double LEAST_KNOWN = 0.1;

  /** Cut-offs by PubMed id divide this share of the papers, the latest, into equal parts. */
  private static final double LATEST_PAPERS = 0.5;

  private Timeline() {}

  /** The times at which the dated links were first reported, ascending. */
  static int[] firstTimes(Network network, Clock clock) {
    return IntStream.range(0, network.cells().size())
        .flatMap(
            link ->
                network.papers(link).stream()
                    .mapToInt(clock::time)
                    .filter(time -> time != Clock.UNDATED)
                    .min()
                    .stream())
        .sorted()
        .toArray();
  }

  /** The links with a paper by the cut-off. */
  public static Cells known(Network network, Cutoff until) {
    return network.cells().filter(k -> network.papers(k).stream().anyMatch(until::knows));
  }

  /** The links whose papers are all dated and later. */
  public static Cells later(Network network, Cutoff until) {
    return network
        .cells()
        .filter(
            k ->
                !network.papers(k).isEmpty()
                    && network.papers(k).stream().allMatch(until::isBefore));
  }

  /**
   * The links first reported after one cut-off, and by the next.
   *
   * @param next null for no end
   */
  static Cells between(Network network, Cutoff until, @Nullable Cutoff next) {
    Cells later = later(network, until);
    return next == null ? later : later.without(later(network, next));
  }

  /**
   * At most this many cut-offs, ascending and as late as can be, each with enough links to test
   * before the next. None where the network has too little history.
   */
  public static List<Cutoff> cutoffs(Network network, int most) {
    Clock clock = Clock.of(network);
    int[] times = Arrays.stream(firstTimes(network, clock)).distinct().toArray();
    int[] tried =
        clock == Clock.YEAR || times.length == 0
            ? times
            : IntStream.range(0, most)
                .map(k -> times[(int) (times.length * (1 - LATEST_PAPERS * (most - k) / most))])
                .toArray();
    Deque<Cutoff> chosen = new ArrayDeque<>();
    for (int k = tried.length - 1; k >= 0 && chosen.size() < most; k--) {
      Cutoff until = new Cutoff(clock, tried[k]);
      Cells known = known(network, until);
      if (known.size() < LEAST_KNOWN * network.cells().size()) {
        break;
      }
      if (Ranked.linkedIn(known).keep(between(network, until, chosen.peekFirst())).size()
          >= FEWEST_LATER_LINKS) {
        chosen.addFirst(until);
      }
    }
    return List.copyOf(chosen);
  }

  /**
   * The network as it stood at a cut-off. Names and papers are sorted, because the order of the
   * input is partly set by later rows.
   */
  public static Network asOf(Network network, Cutoff until, Provenance provenance) {
    Cells known = known(network, until);
    Names lncrnas = linked(network, known, Side.LNCRNA);
    Names diseases = linked(network, known, Side.DISEASE);
    Cells cells = new Links(network.lncrnas(), network.diseases(), known).on(lncrnas, diseases);
    int[] row = lncrnas.positionsIn(network.lncrnas());
    int[] column = diseases.positionsIn(network.diseases());
    List<List<Paper>> papers = new ArrayList<>();
    for (int k = 0; k < cells.size(); k++) {
      int link = network.cells().indexOf(row[cells.rowOf(k)], column[cells.columnOf(k)]);
      papers.add(
          network.papers(link).stream()
              .filter(until::knows)
              .sorted(Comparator.comparingInt(Paper::year).thenComparing(Paper::pubmedId))
              .toList());
    }
    return new Network(
            new Links(lncrnas, diseases, cells),
            Arrays.stream(column).mapToObj(network.termIds()::get).toList(),
            papers,
            Network.Reserved.nothing(),
            provenance)
        .withVocabulary(network.vocabulary().withLearned(List.of()));
  }

  private static Names linked(Network network, Cells links, Side side) {
    return Names.of(
        Arrays.stream(links.linked(side)).mapToObj(network.names(side)::get).sorted().toList());
  }
}
