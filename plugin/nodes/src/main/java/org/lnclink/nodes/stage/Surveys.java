package org.lnclink.nodes.stage;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.lnclink.association.Association;
import org.lnclink.association.Associations;
import org.lnclink.association.Layout;
import org.lnclink.association.NetworkSettings;
import org.lnclink.data.Network;
import org.lnclink.elements.Side;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Pick;

/** The surveys that several nodes share. */
public final class Surveys {
  private Surveys() {}

  /** The columns, species, RNA types and diseases of tables of associations. */
  public static void associations(Survey survey) {
    Layout layout = survey.settings(NetworkSettings.class).layout();
    List<Associations> tables =
        survey.tables().stream()
            .map(table -> Associations.read(table, layout, Progress.NONE))
            .toList();
    if (tables.size() == 1 && !tables.get(0).columns().isEmpty()) {
      survey.recognise(tables.get(0).columns());
    }
    List<Association> rows = tables.stream().flatMap(table -> table.rows().stream()).toList();
    survey.offer(Pick.SPECIES, rows.stream().map(Association::species));
    survey.offer(Pick.RNA_TYPES, rows.stream().map(Association::rnaType));
    survey.offer(Pick.DISEASES, rows.stream().map(Association::disease));
  }

  /** The names of a network, each as often as it has links, and once more. */
  public static void names(Survey survey, Network network) {
    for (Side side : Side.values()) {
      int[][] links = network.cells().neighbours(side);
      survey.offer(
          side == Side.DISEASE ? Pick.DISEASES : Pick.LNCRNAS,
          IntStream.range(0, links.length)
              .boxed()
              .flatMap(
                  name ->
                      Collections.nCopies(links[name].length + 1, network.names(side).get(name))
                          .stream()));
    }
  }
}
