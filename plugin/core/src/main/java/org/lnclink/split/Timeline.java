package org.lnclink.split;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;

/** Divides a Network at a year. */
public final class Timeline {
  private Timeline() {}

  /** The year in which a link was first reported, or NO_YEAR where no paper has one. */
  static int firstYear(Network network, int link) {
    return network.papers(link).stream()
        .filter(Paper::hasYear)
        .mapToInt(Paper::year)
        .min()
        .orElse(Paper.NO_YEAR);
  }

  /** The links with a paper of this year or before. */
  static Cells known(Network network, int until) {
    return network
        .cells()
        .filter(k -> network.papers(k).stream().anyMatch(paper -> isKnown(paper, until)));
  }

  /** The links whose papers are all dated and later. An undated paper might be an early one. */
  public static Cells later(Network network, int until) {
    return network
        .cells()
        .filter(
            k ->
                !network.papers(k).isEmpty()
                    && network.papers(k).stream().allMatch(paper -> paper.year() > until));
  }

  /**
   * The network as it stood at the end of a year. Names and papers are sorted, because the order of
   * the input is partly set by later rows.
   */
  static Network asOf(Network network, int until, Provenance provenance) {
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
              .filter(paper -> isKnown(paper, until))
              .sorted(Comparator.comparingInt(Paper::year).thenComparing(Paper::pubmedId))
              .toList());
    }
    return new Network(
            new Links(lncrnas, diseases, cells),
            Arrays.stream(column).mapToObj(network.termIds()::get).toList(),
            papers,
            Network.Reserved.nothing(cells.rows(), cells.columns()),
            provenance)
        .withVocabulary(network.vocabulary());
  }

  private static boolean isKnown(Paper paper, int until) {
    return paper.hasYear() && paper.year() <= until;
  }

  private static Names linked(Network network, Cells links, Side side) {
    int[][] neighbours = links.neighbours(side);
    return Names.of(
        IntStream.range(0, neighbours.length)
            .filter(node -> neighbours[node].length > 0)
            .mapToObj(network.names(side)::get)
            .sorted()
            .toList());
  }
}
