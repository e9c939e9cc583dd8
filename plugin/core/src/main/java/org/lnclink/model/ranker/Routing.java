package org.lnclink.model.ranker;

import java.util.Set;
import org.lnclink.data.Network;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.head.Task;
import org.lnclink.model.ranker.source.RankerInputs;

/**
 * Which heads score a pair. A name is new if it has no link, however that came about.
 *
 * @param laterWeight the share of the head for later links in pairs of two linked names
 * @param byReservation for a model of format 1, whose head for missing links was trained on names
 *     without links too, and scores all but those that are held out or outside the network
 */
record Routing(RankerInputs inputs, float laterWeight, boolean byReservation) {
  boolean isNew(Disease disease) {
    Network network = inputs.network();
    return disease.isNew()
        || (byReservation
            ? network.reserved().diseases().get(disease.column())
            : network.cells().inColumn(disease.column()).length == 0);
  }

  /** Whether the head for new lncRNAs is meant for this one. */
  boolean isNew(int lncrna) {
    Network network = inputs.network();
    return inputs.lncrnas().hasNeighbours(lncrna)
        && (lncrna >= network.lncrnas().size()
            || (byReservation
                ? network.reserved().lncrnas().get(lncrna)
                : network.cells().inRow(lncrna).length == 0));
  }

  /** A head's share in the score of a pair. What no ready head takes is left to popularity. */
  float share(Task task, Set<Task> ready, Graph graph, int lncrna, Disease disease) {
    boolean linkedLncrna = graph.of(lncrna).length > 0;
    boolean linkedDisease = graph.of(disease).length > 0;
    if (linkedLncrna && linkedDisease) {
      return task == Task.LATER ? laterWeight : task == Task.MISSING ? 1 - laterWeight : 0;
    }
    Task own = disease.isNew() ? Task.NEW_DISEASE : isNew(lncrna) ? Task.NEW_LNCRNA : Task.MISSING;
    if (byReservation) {
      return task == (ready.contains(own) ? own : Task.MISSING) ? 1 : 0;
    }
    return task == own && own != Task.MISSING && (linkedLncrna || linkedDisease) ? 1 : 0;
  }
}
