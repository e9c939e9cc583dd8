package org.lnclink.report.page;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.predict.KnownLinks;

/** What is already known about the names that have lists. */
final class KnownPairs {

  private KnownPairs() {}

  /** Each owner's links, those with the most papers first. */
  static Table of(Network network, Side per, Collection<String> owners) {
    Table.Builder table = Table.builder(KnownLinks.COLUMNS);
    Cells cells = network.cells();
    for (String owner : owners) {
      int node = network.names(per).indexOf(owner);
      Arrays.stream(node == Names.ABSENT ? new int[0] : cells.neighbours(per)[node])
          .mapToObj(
              other ->
                  per == Side.DISEASE ? cells.indexOf(other, node) : cells.indexOf(node, other))
          .sorted(Comparator.comparingInt(link -> -network.papers(link).size()))
          .forEach(
              link ->
                  table.row(
                      network.diseases().get(cells.columnOf(link)),
                      network.lncrnas().get(cells.rowOf(link)),
                      String.join("; ", Paper.latestIds(network.papers(link))),
                      ""));
    }
    return table.build();
  }

  static List<String> mostReported(Network network, Side per, String owner) {
    return Rows.of(of(network, per, List.of(owner))).distinct(per.other().column());
  }
}
