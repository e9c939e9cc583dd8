package org.lnclink.report.page;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Rows;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.predict.KnownLinks;

/** What is already known about the names that have lists. */
final class KnownPairs {

  private KnownPairs() {}

  /** The owners' links and then their pairs known in another form, until there are enough rows. */
  static Table inAllForms(Network network, Side per, Collection<String> owners, int enough) {
    Table links = of(network, per, owners, enough);
    return links.size() >= enough
        ? links
        : Tables.concatenate(
            KnownLinks.COLUMNS, List.of(links, KnownLinks.inOtherForms(network, per, owners)));
  }

  /** Each owner's links, those with the most papers first. */
  private static Table of(Network network, Side per, Collection<String> owners, int enough) {
    Table.Builder table = Table.builder(KnownLinks.COLUMNS);
    Cells cells = network.cells();
    int rows = 0;
    for (Iterator<String> rest = owners.iterator(); rest.hasNext() && rows < enough; ) {
      int node = network.names(per).indexOf(rest.next());
      int[] others = node == Names.ABSENT ? new int[0] : cells.neighbours(per)[node];
      rows += others.length;
      Arrays.stream(others)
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
    return Rows.of(of(network, per, List.of(owner), Integer.MAX_VALUE))
        .distinct(per.other().column());
  }
}
